#pragma once

#include <format>
#include <stdexcept>
#include <utility>

namespace immunoslide {

/// A problem that the user can act on. The message names the file, the place and the cause.
class InputError : public std::runtime_error {
public:
    template <typename... Args>
    explicit InputError(std::format_string<Args...> message, Args&&... args)
        : std::runtime_error(std::format(message, std::forward<Args>(args)...)) {}
};

/// Unwinds a job that the user cancelled.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled") {}
};

}  // namespace immunoslide
