#include "ui/export/gif_writer.h"

#include <QHash>
#include <QIODevice>

#include <gif_lib.h>

#include <array>
#include <cmath>
#include <cstring>

namespace plab {
namespace {

constexpr int unchangedIndex = 255;

int colourDistance(QRgb first, QRgb second) {
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

struct Shade {
    QRgb colour;
    int pixels = 0;
    /// The nearest entry of the palette.
    GifPixelType entry = 0;
    int distance = std::numeric_limits<int>::max();
};

/// Takes in the worst-served shade again and again, so a plot's flat colours stay exact. Libgif's
/// own quantiser keeps five bits a channel, which turns white grey and merges the pale regions.
std::array<GifColorType, 256> choosePalette(std::vector<Shade>& shades) {
    std::array<GifColorType, 256> palette{};
    const auto harm = [](const Shade& shade) { return double(shade.pixels) * shade.distance; };
    for (int entry = 0; entry < std::min(unchangedIndex, int(shades.size())); ++entry) {
        const QRgb chosen = std::ranges::max_element(shades, {}, harm)->colour;
        palette[entry] = {GifByteType(qRed(chosen)), GifByteType(qGreen(chosen)),
                          GifByteType(qBlue(chosen))};
        for (Shade& shade : shades) {
            if (const int distance = colourDistance(shade.colour, chosen);
                distance < shade.distance) {
                shade.distance = distance;
                shade.entry = GifPixelType(entry);
            }
        }
    }
    return palette;
}

/// The pixels that differ from the frame before, as runs of one shade.
struct FrameChanges {
    struct Stroke {
        int x, y, length, shade;
    };

    FrameChanges(const QImage& image, const QImage& before) {
        QHash<QRgb, int> places;
        const int width = image.width();
        for (int y = 0; y < image.height(); ++y) {
            const auto* now = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            const auto* old =
                before.isNull() ? nullptr : reinterpret_cast<const QRgb*>(before.constScanLine(y));
            for (int x = 0, end = 1; x < width; x = end++) {
                if (old != nullptr && now[x] == old[x]) {
                    continue;
                }
                while (end < width && now[end] == now[x]) {
                    ++end;
                }
                auto place = places.find(now[x]);
                if (place == places.end()) {
                    place = places.insert(now[x], int(shades.size()));
                    shades.push_back({now[x]});
                }
                shades[*place].pixels += end - x;
                strokes.push_back({x, y, end - x, *place});
                bounds |= QRect(x, y, end - x, 1);
            }
        }
    }

    std::vector<Shade> shades;
    std::vector<Stroke> strokes;
    QRect bounds;
};

int writeGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    return int(
        static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

bool openLoop(GifFileType* gif, QSize size) {
    EGifSetGifVersion(gif, true);
    const std::array<GifByteType, 3> forEver{1, 0, 0};
    return EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, nullptr) == GIF_OK &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") == GIF_OK &&
           EGifPutExtensionBlock(gif, int(forEver.size()), forEver.data()) == GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

} // namespace

GifWriter::GifWriter(QIODevice& file, QSize size)
    : m_gif(EGifOpen(&file, writeGifBytes, nullptr),
            [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }),
      m_opened(m_gif && openLoop(m_gif.get(), size)) {}

bool GifWriter::addFrame(const QImage& image, int hundredthsOfSecond) {
    FrameChanges changes(image, std::exchange(m_previous, image));
    std::array<GifColorType, 256> palette = choosePalette(changes.shades);
    const QRect area = changes.bounds.isEmpty() ? QRect(0, 0, 1, 1) : changes.bounds;
    std::vector<GifPixelType> pixels(std::size_t(area.width()) * area.height(), unchangedIndex);
    for (const FrameChanges::Stroke& stroke : changes.strokes) {
        std::memset(&pixels[(stroke.y - area.top()) * area.width() + stroke.x - area.left()],
                    changes.shades[stroke.shade].entry, stroke.length);
    }

    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredthsOfSecond, unchangedIndex};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    const ColorMapObject colours{int(palette.size()), 8, false, palette.data()};
    GifFileType* gif = m_gif.get();
    return m_opened &&
           EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, int(extension.size()), extension.data()) ==
               GIF_OK &&
           EGifPutImageDesc(gif, area.left(), area.top(), area.width(), area.height(), false,
                            &colours) == GIF_OK &&
           EGifPutLine(gif, pixels.data(), int(pixels.size())) == GIF_OK;
}

} // namespace plab
