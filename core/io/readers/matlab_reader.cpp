#include "core/base/tr.h"
#include "core/data/limits.h"
#include "core/io/readers/readers.h"

#include <QRegularExpression>

#include <Eigen/Core>

namespace plab {
namespace {

constexpr qsizetype mostMatlabBytes = 16 << 20;

struct TypedMatrix {
    QString name;
    std::int64_t line = 0;
    Eigen::MatrixXd values;
    /// It was a list of lists, each of which has become a column.
    bool listed = false;
};

/// Lines without their comments; a continued line ends in a form feed, which is only a space.
QString withoutMatlabComments(const QByteArray& text) {
    QByteArray code;
    forEachLine({text}, [&](std::string_view line, std::int64_t) {
        line = line.substr(0, line.find_first_of("%#"));
        const std::size_t dots = line.find("...");
        code.append(line.data(), qsizetype(std::min(dots, line.size())));
        code += dots == std::string_view::npos ? '\n' : '\f';
        return true;
    });
    return QString::fromUtf8(code).replace(u'，', u',').replace(u'；', u';');
}

const QRegularExpression& matrixStart() {
    static const QRegularExpression pattern(
        R"((?:\b(\w{1,64}) {0,40}= {0,40}(?:\w{1,8}\.array\()?|\A\s*+)\[(?=\s*+[-+−.\d\[]))");
    return pattern;
}

class MatrixScanner {
public:
    explicit MatrixScanner(const QString& code) : m_code(code) {}

    /// Nothing after the last matrix.
    Result<std::optional<TypedMatrix>> next() {
        const auto match = matrixStart().match(m_code, m_place);
        if (!match.hasMatch()) {
            return std::optional<TypedMatrix>();
        }
        while (m_place < match.capturedEnd()) {
            advance();
        }
        TypedMatrix matrix{match.captured(1), m_line, {}};
        if (const Status read = readElements(matrix); !read) {
            return read.error();
        }
        const QStringView after = QStringView(m_code).mid(m_place);
        if (after.startsWith('\'') || after.startsWith(u".'") || after.startsWith(u'’')) {
            matrix.values.transposeInPlace();
        }
        return std::optional(std::move(matrix));
    }

private:
    QChar advance() {
        const QChar character = m_code[m_place++];
        m_line += character == '\n' || character == '\f' ? 1 : 0;
        return character;
    }
    static bool endsElement(QChar character) {
        return character.isSpace() || QStringView(u",;[]").contains(character);
    }

    Status readElements(TypedMatrix& matrix) {
        std::vector<double> values;
        std::int64_t rowLength = 0;
        std::int64_t rowStart = 0;
        bool stacked = false;
        for (int depth = 1; depth > 0;) {
            if (m_place == m_code.size()) {
                return Error{Tr::tr("The bracket on line %1 is never closed.").arg(matrix.line)};
            }
            const std::int64_t line = m_line;
            const qsizetype start = m_place;
            const QChar character = advance();
            const bool endsRow =
                character == ']' || (depth == 1 && (character == ';' || character == '\n'));
            const std::int64_t length = std::ssize(values) - rowStart;
            if (endsRow && length > 0) {
                if (rowLength > 0 && length != rowLength) {
                    return cellCountError(line, length, int(rowLength));
                }
                rowLength = length;
                rowStart += length;
            }
            stacked = stacked || (depth == 1 && character == ';');
            depth += character == '[' ? 1 : character == ']' ? -1 : 0;
            matrix.listed = matrix.listed || depth > 1;
            if (!endsElement(character)) {
                const auto value = readElement(start);
                if (!value) {
                    return value.error();
                }
                values.push_back(*value);
            }
        }
        matrix.listed = matrix.listed && !stacked;
        matrix.values = Eigen::MatrixXd::Map(values.data(), rowLength,
                                             rowLength > 0 ? rowStart / rowLength : 0);
        if (!matrix.listed) {
            matrix.values.transposeInPlace();
        }
        return {};
    }

    Result<double> readElement(qsizetype start) {
        while (m_place < m_code.size() && !endsElement(m_code[m_place])) {
            ++m_place;
        }
        const std::string word = m_code.mid(start, m_place - start).toStdString();
        const CellReading reading = readCell(word);
        if (reading.kind == CellReading::Kind::Missing) {
            return cell::missing;
        }
        // In code, brackets and apostrophes are not the accountant's.
        if (reading.kind != CellReading::Kind::Number ||
            word.find_first_of("('") != std::string::npos) {
            return Error{Tr::tr("“%1” on line %2 is not a finite number.")
                             .arg(excerpt(word), QString::number(m_line))};
        }
        return reading.value;
    }

    const QString& m_code;
    qsizetype m_place = 0;
    std::int64_t m_line = 1;
};

/// The first with one of these names; else the first that is neither `other` nor start values.
const TypedMatrix* pickMatrix(const std::vector<TypedMatrix>& matrices, const QStringList& names,
                              const TypedMatrix* other) {
    for (const bool named : {true, false}) {
        for (const TypedMatrix& matrix : matrices) {
            const QString name = matrix.name.toLower();
            if (&matrix != other && (named ? names.contains(name) : name != "w")) {
                return &matrix;
            }
        }
    }
    return nullptr;
}

/// Turns both so that each column is a sample.
Status alignSamples(Eigen::MatrixXd& inputs, Eigen::MatrixXd& targets) {
    const Error mismatch{Tr::tr("The inputs are %1 × %2 and the targets %3 × %4, but each sample "
                                "needs one target.")
                             .arg(inputs.rows())
                             .arg(inputs.cols())
                             .arg(targets.rows())
                             .arg(targets.cols())};
    if (inputs.rows() == targets.rows() && inputs.rows() > 1 &&
        (targets.cols() == 1 || inputs.cols() != targets.cols())) {
        inputs.transposeInPlace();
        targets.transposeInPlace();
    } else if (inputs.cols() != targets.cols() && targets.cols() == 1) {
        targets.transposeInPlace();
    } else if (inputs.cols() != targets.cols() && targets.rows() == 1) {
        inputs.transposeInPlace();
    }
    return inputs.cols() == targets.cols() ? Status() : mismatch;
}

Result<Table> tableOfMatrices(const std::vector<TypedMatrix>& matrices,
                              const ReadRequest& request) {
    const TypedMatrix* first = pickMatrix(matrices, {"p", "x", "input", "inputs"}, nullptr);
    if (first == nullptr) {
        return Error{Tr::tr("There is no matrix, such as P = [0 1; 1 0]; T = [0 1].")};
    }
    const TypedMatrix* second =
        pickMatrix(matrices, {"t", "y", "d", "target", "targets", "label", "labels"}, first);
    Eigen::MatrixXd inputs = first->values;
    Eigen::MatrixXd targets = second != nullptr ? second->values : Eigen::MatrixXd();
    if (second == nullptr && !first->listed && first->name.toLower() != "p") {
        inputs.transposeInPlace();
    }
    Status status = second != nullptr ? alignSamples(inputs, targets) : Status();
    status = status ? checkSize(inputs.cols(), inputs.rows() + targets.rows() - 1) : status;
    if (!status) {
        return status.error();
    }
    Table table;
    table.columns.resize(inputs.rows() + targets.rows());
    for (auto column = int(inputs.rows()); column < table.width(); ++column) {
        table.declaredLabels.push_back(column);
    }
    TableBuilder builder(table, {}, request);
    for (Eigen::Index sample = 0; sample < inputs.cols() && builder.wantsMore(); ++sample) {
        ChunkBuilder& row = builder.beginRow(first->line);
        for (Eigen::Index column = 0; column < table.width(); ++column) {
            row.addNumber(column < inputs.rows() ? inputs(column, sample)
                                                 : targets(column - inputs.rows(), sample));
        }
    }
    status = builder.finish();
    return status ? Result<Table>(std::move(table)) : status.error();
}

} // namespace

bool looksLikeMatlab(const QByteArray& head) {
    const QByteArray start = head.left(4000);
    return start.contains('[') && matrixStart().match(withoutMatlabComments(start)).hasMatch();
}

Result<Table> readMatlab(TextReader& text, const TextPiece& head, const ReadRequest& request) {
    QByteArray all = head.text;
    while (!text.atEnd()) {
        const auto piece = text.next();
        if (!piece) {
            return piece.error();
        }
        all += piece->text;
        if (all.size() > mostMatlabBytes) {
            return Error{Tr::tr("Typed matrices are past the limit of 16 MB. Save them as CSV.")};
        }
    }
    const QString code = withoutMatlabComments(all);
    MatrixScanner scanner(code);
    std::vector<TypedMatrix> matrices;
    // The data comes early in a script, and each search checks the whole text anew.
    constexpr std::size_t mostMatrices = 32;
    while (matrices.size() < mostMatrices) {
        request.control.poll();
        auto matrix = scanner.next();
        if (!matrix && matrices.size() < 2) {
            return matrix.error();
        }
        if (!matrix || !*matrix) {
            break;
        }
        matrices.push_back(std::move(**matrix));
    }
    return tableOfMatrices(matrices, request);
}

} // namespace plab
