#pragma once

#include <Eigen/Core>

#include <qd/qd_real.h>

#include <charconv>

// What lets one algorithm run on 16, 32 and 64 digits: double, dd_real and qd_real.

namespace plab {

template <typename Number>
using VectorOf = Eigen::Matrix<Number, Eigen::Dynamic, 1>;

template <typename Number>
double roundoffIn() {
    return std::numeric_limits<Number>::epsilon();
}

/// A ratio below this is rounding error, even after many steps.
template <typename Number>
double negligibleIn() {
    static const double ratio = std::pow(roundoffIn<Number>(), 0.72);
    return ratio;
}

template <typename Number>
double narrowed(const Number& value) {
    if constexpr (std::is_floating_point_v<Number>) {
        return double(value);
    } else {
        return to_double(value);
    }
}

template <typename Number>
Eigen::VectorXd narrowedVector(const VectorOf<Number>& vector) {
    return vector.unaryExpr([](const Number& value) { return narrowed(value); });
}

/// The decimal that was typed: 0.1 becomes one tenth, not the double next to it.
template <typename Number>
Number asTyped(double value) {
    if constexpr (std::is_floating_point_v<Number>) {
        return value;
    } else {
        const double size = std::abs(value);
        if (size < 1e-200 || size > 1e200 || (size < 1e15 && value == std::floor(value))) {
            return value;
        }
        std::array<char, 32> text{};
        const char* end =
            std::to_chars(text.begin(), text.end(), size, std::chars_format::scientific).ptr;
        const char* place = text.data();
        Number digits = 0.0;
        int decimals = -1;
        for (; *place != 'e'; ++place) {
            if (*place != '.') {
                digits = digits * 10.0 + double(*place - '0');
                ++decimals;
            }
        }
        int exponent = 0;
        std::from_chars(place + (place[1] == '+' ? 2 : 1), end, exponent);
        const Number power = npwr(Number(10.0), std::abs(exponent - decimals));
        const Number typed = exponent < decimals ? digits / power : digits * power;
        return value < 0 ? -typed : typed;
    }
}

} // namespace plab
