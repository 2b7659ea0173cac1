#include <parlor/core/errors.hpp>

#include <parlor/core/message.hpp>

namespace parlor {

InvalidArgumentException::InvalidArgumentException(const Message& message)
    : std::invalid_argument(message.english()), message_(std::make_shared<Message>(message)) {}

Message InvalidArgumentException::message() const {
    return message_ ? *message_ : Message{"{text}", {{"text", what()}}};
}

} // namespace parlor
