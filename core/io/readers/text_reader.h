#pragma once

#include "core/base/job_control.h"

#include <QIODevice>
#include <QStringDecoder>

#include <functional>
#include <mutex>

namespace plab {

/// Whole lines in UTF-8; the last ends with a line break. Empty at the end of the file.
struct TextPiece {
    QByteArray text;
    std::int64_t firstLine = 1;
    /// The piece's place among those of the file, from 0.
    int number = 0;
};

/// Decodes a file piece by piece. Several threads may take pieces at once.
class TextReader {
public:
    static constexpr qsizetype usualBytes = 256 << 10;

    /// Without an encoding, the text is Unicode.
    TextReader(QIODevice& device, const QString& encoding);

    /// The first piece, with enough lines to show the format.
    Result<TextPiece> head();
    Result<TextPiece> next();
    bool atEnd() const { return m_ended; }
    double progress() const;

    /// Calls `work` for the next few pieces on all cores, then `merge` for each in file order.
    /// Both get a slot below `batchSize` for what they hand over.
    Status readBatch(const std::function<void(const TextPiece&, int slot)>& work,
                     const std::function<Status(const TextPiece&, int slot)>& merge);
    static constexpr int batchSize = 32;

private:
    Result<TextPiece> take(qsizetype leastLines);
    Status decodeMore();
    Error undecodable(qsizetype place) const;

    QIODevice& m_device;
    QString m_encoding;
    QStringDecoder m_decoder;
    std::mutex m_mutex;
    QByteArray m_bytes;
    /// Decoded, but not yet handed out.
    QString m_pending;
    qsizetype m_pieceBytes = usualBytes;
    std::int64_t m_line = 1;
    int m_pieces = 0;
    bool m_ended = false;
};

/// Calls `visit(line, number)`, which returns whether to go on, for each line without its end.
template <typename Visit>
void forEachLine(const TextPiece& piece, Visit&& visit) {
    std::int64_t number = piece.firstLine;
    const char* const end = piece.text.data() + piece.text.size();
    for (const char* start = piece.text.data(); start < end;) {
        const char* stop = start;
        while (stop < end && *stop != '\n' && *stop != '\r') {
            ++stop;
        }
        if (!visit(std::string_view(start, stop), number++) || stop == end) {
            return;
        }
        start = stop + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
    }
}

/// Users' text for a message: cut short, and on one line.
QString excerpt(std::string_view text);

} // namespace plab
