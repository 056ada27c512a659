#include "core/explain/notation.h"

#include "core/base/number_text.h"

namespace plab {

Notation::Notation(const Coding& coding) : m_signed(coding.convention != Convention::Hardlim) {
    const bool sign = coding.convention == Convention::Sign;
    target = sign ? "y" : "t";
    output = sign ? "ŷ" : "a";
    error = sign && !coding.linear ? "y" : "e";
    function = QStringList{"sign", "hardlim", "hardlims"}[int(coding.convention)];
}

QString Notation::coded(double value) const {
    return (m_signed && value > 0 ? "+" : "") + shownNumber(value);
}

QString operand(double value) {
    return value < 0 ? '(' + shownNumber(value) + ')' : shownNumber(value);
}

} // namespace plab
