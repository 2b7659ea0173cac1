#pragma once

#include <parlor/app/navigator.hpp>
#include <parlor/app/screens.hpp>

#include <fmt/format.h>

#include <set>

namespace parlor::test {

/// A view as a list of paths and values, without those that are empty or false.
struct Flat {
    std::vector<std::pair<std::string, std::string>> values;
    std::vector<std::string> words; ///< The strings among them that a player reads or hears.
};

inline void flatten(Flat& flat, const std::string& path, const std::string& text) {
    static const std::set<std::string_view> notWords{"id",   "keys",     "art",      "focus",
                                                     "user", "computer", "fileName", "options",
                                                     "face", "advised",  "expected"};
    if (text.empty()) {
        return;
    }
    flat.values.emplace_back(path, fmt::format("{:?}", text));
    if (!notWords.contains(split(path, '.').back())) {
        flat.words.push_back(text);
    }
}

inline void flatten(Flat& flat, const std::string& path, bool yes) {
    if (yes) {
        flat.values.emplace_back(path, "yes");
    }
}

template <typename Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
void flatten(Flat& flat, const std::string& path, Number number) {
    flat.values.emplace_back(path, fmt::format("{:.6g}", static_cast<double>(number)));
}

template <typename Number>
void flatten(Flat& flat, const std::string& path, const std::pair<Number, Number>& point) {
    flat.values.emplace_back(path, fmt::format("({:.6g}, {:.6g})", point.first, point.second));
}

template <typename Value>
void flatten(Flat& flat, const std::string& path, const std::optional<Value>& value) {
    if (value) {
        flatten(flat, path, *value);
    }
}

template <typename... Kinds>
void flatten(Flat& flat, const std::string& path, const std::variant<Kinds...>& value) {
    std::visit([&](const auto& each) { flatten(flat, path, each); }, value);
}

/// An item that holds no list of its own goes on one line.
template <typename Item>
void flatten(Flat& flat, const std::string& path, const std::vector<Item>& items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        const std::string place = fmt::format("{}[{}]", path, index);
        Flat item;
        flatten(item, "", items[index]);
        const bool deep = std::ranges::any_of(item.values, [](const auto& each) {
            return each.first.find('[') != std::string::npos;
        });
        std::vector<std::string> line;
        for (const auto& [name, value] : item.values) {
            line.push_back(name.empty() ? value : name.substr(1) + '=' + value);
            if (deep) {
                flat.values.emplace_back(place + name, value);
            }
        }
        if (!deep && !line.empty()) {
            flat.values.emplace_back(place, text::joined(line));
        }
        flat.words.insert(flat.words.end(), item.words.begin(), item.words.end());
    }
}

/// These are ids rather than words, and each place goes on one line.
inline void flatten(Flat& flat, const std::string& path, const app::Buttons& buttons) {
    app::forEachMember(buttons, [&](std::string_view name, const std::vector<std::string>& ids) {
        if (!ids.empty()) {
            flat.values.emplace_back(path + '.' + std::string(name), text::joined(ids));
        }
    });
}

template <app::Listed View> void flatten(Flat& flat, const std::string& path, const View& view) {
    app::forEachMember(view, [&](std::string_view name, const auto& member) {
        flatten(flat, path + '.' + std::string(name), member);
    });
}

} // namespace parlor::test
