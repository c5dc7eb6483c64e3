#pragma once

#include "common/user_error.h"

#include <functional>

namespace movalab::test {

/// The message of the UserError that the work throws, or an empty text. Any other exception fails the test.
inline QString complaintAbout(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const UserError& error) {
        return error.message();
    }
}

/// The words that a user would see for whatever the work throws, the engine's errors too, or an empty text.
inline QString errorTextOf(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const std::exception& error) {
        return errorText(error);
    }
}

} // namespace movalab::test
