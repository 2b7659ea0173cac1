#include <parlor/core/errors.hpp>

#include <parlor/core/message.hpp>

namespace parlor {

InvalidArgumentException::InvalidArgumentException(const Message& message)
    : std::invalid_argument(message.english()), message_(std::make_shared<Message>(message)) {}

Message InvalidArgumentException::message() const {
    return message_ ? *message_ : Message{"{text}", {{"text", what()}}};
}

int requireRange(const char* what, int value, int lowest, int highest) {
    if (value < lowest || value > highest) {
        throw InvalidArgumentException(std::string(what) + " must be from " +
                                       std::to_string(lowest) + " to " + std::to_string(highest) +
                                       ", not " + std::to_string(value) + ".");
    }
    return value;
}

} // namespace parlor
