#include <parlor/app/kit/form.hpp>

namespace parlor::app {

Form& Form::add(Field field, std::function<void(const Field&)> reader) {
    fields_.push_back(std::move(field));
    readers_.push_back(std::move(reader));
    return *this;
}

void Form::write(std::string_view id, const std::string& text) {
    if (Field& field = (*this)[id]; field.text != text) {
        field.text = text;
        field.error.clear();
    }
}

const Field* Form::read(const text::Language& tr) {
    const Field* first = nullptr;
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        Field& field = fields_[index];
        try {
            field.error.clear();
            readers_[index](field);
        } catch (const InvalidArgumentException& refusal) {
            field.error = tr(refusal.message());
            first = first == nullptr ? &field : first;
        }
    }
    std::size_t blamed = 0;
    try {
        if (check && first == nullptr) {
            check(blamed);
        }
    } catch (const InvalidArgumentException& refusal) {
        fields_.at(blamed).error = tr(refusal.message());
        first = &fields_.at(blamed);
    }
    return first;
}

Field& Form::operator[](std::string_view id) {
    return fields_.at(
        static_cast<std::size_t>(std::ranges::find(fields_, id, &Field::id) - fields_.begin()));
}

} // namespace parlor::app
