#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

namespace plab {

/// Streams an animation that loops for ever. A frame stores only what changed, in colours of its
/// own. The file is complete once the writer is gone.
class GifWriter {
public:
    GifWriter(QIODevice& file, QSize size);

    /// `image` is RGB32 and has the animation's size. False if the file cannot be written.
    [[nodiscard]] bool addFrame(const QImage& image, int hundredthsOfSecond);

private:
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif;
    bool m_opened;
    QImage m_previous;
};

} // namespace plab
