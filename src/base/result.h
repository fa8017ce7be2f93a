#pragma once

#include <utility>
#include <variant>

namespace wordring {

/// A value or the reason that there is none; stands in for C++23's std::expected. Whatever can fail returns one.
template <typename Value, typename Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    Value& operator*() { return std::get<0>(m_state); }
    const Value& operator*() const { return std::get<0>(m_state); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<Value, Error> m_state;
};

/// For work that has no value to give. `return {};` reports success.
template <typename Error>
class [[nodiscard]] Result<void, Error> {
public:
    Result() = default;
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<std::monostate, Error> m_state;
};

} // namespace wordring
