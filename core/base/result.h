#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace plab {

struct Error {
    enum class Kind { BadInput, WrongUsage };

    /// Names the cause and the place, in words a user can act on.
    QString message;
    Kind kind = Kind::BadInput;
};

inline Error usageError(QString message) {
    return {std::move(message), Error::Kind::WrongUsage};
}

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

/// `return {};` means success.
using Status = Result<std::monostate>;

} // namespace plab
