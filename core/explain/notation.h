#pragma once

#include "core/learning/problem.h"

namespace plab {

/// The letters that the books of a convention use.
struct Notation {
    explicit Notation(const Coding& coding);

    QString target;
    QString output;
    /// The factor of an update: "y" or "e".
    QString error;
    /// The name of the threshold function.
    QString function;

    /// "+1" and "−1", or "1" and "0".
    QString coded(double value) const;

private:
    bool m_signed;
};

/// A number as a factor or a later term: negative ones go in brackets.
QString operand(double value);

} // namespace plab
