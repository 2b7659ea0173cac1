#include "support/shell.hpp"

#include <parlor/web/json.hpp>
#include <parlor/web/lab/protocol.hpp>
#include <parlor/web/protocol.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

namespace parlor::test {

using namespace web;

/// Writes TypeScript's types for what write() makes.
class TypeScript {
public:
    /// The name of a type, which is declared if this is its first use.
    template <typename Type> std::string of() {
        if constexpr (app::Listed<Type>) {
            return declare<Type>();
        } else if constexpr (std::is_enum_v<Type>) {
            return declare(nameOf(Type()), [] {
                return fmt::format("export type {} = \"{}\";\n", nameOf(Type()),
                                   fmt::join(namesOf(Type()), "\" | \""));
            });
        } else if constexpr (isA<Type, std::vector>) {
            const std::string item = of<typename Type::value_type>();
            return item.find('|') == std::string::npos ? item + "[]" : '(' + item + ")[]";
        } else if constexpr (isA<Type, std::optional>) {
            return of<typename Type::value_type>() + " | null";
        } else if constexpr (isA<Type, std::variant>) {
            return [this]<typename... Kinds>(std::variant<Kinds...>*) {
                return text::joined({fmt::format("\n    | {{ kind: \"{}\"; value: {} }}",
                                                 kindOf<Kinds>(), of<Kinds>())...},
                                    "");
            }(static_cast<Type*>(nullptr));
        } else if constexpr (isA<Type, std::pair> || isA<Type, std::tuple>) {
            return std::apply(
                [&]<typename... Parts>(const Parts&...) {
                    return '[' + text::joined({of<Parts>()...}, ", ") + ']';
                },
                Type());
        } else if constexpr (requires { plain(Type()); }) {
            return of<decltype(plain(Type()))>();
        } else if constexpr (std::is_same_v<Type, bool>) {
            return "boolean";
        } else {
            return std::is_arithmetic_v<Type> ? "number" : "string";
        }
    }

    std::string declarations;

private:
    /// An enumeration's own name, from the end of the compiler's.
    template <typename Enum> static std::string nameOf(Enum /*type*/) {
        return std::string(split(testing::internal::GetTypeName<Enum>(), ':').back());
    }

    std::string declare(const std::string& name, const std::function<std::string()>& write) {
        if (declared_.insert(name).second) {
            const std::string declaration = write();
            declarations += '\n' + declaration;
        }
        return name;
    }

    template <typename Type> std::string declare() {
        return declare(kindOf<Type>(), [this] {
            std::string members;
            Type value{};
            app::forEachMember(value, [&]<typename Member>(std::string_view name, Member&) {
                const std::string type = of<Member>();
                members +=
                    fmt::format("  {}:{}{};\n", name, type.starts_with('\n') ? "" : " ", type);
            });
            return fmt::format("export interface {} {{\n{}}}\n", kindOf<Type>(), members);
        });
    }

    std::set<std::string> declared_;
};

TEST(Protocol, IsAsRecorded) {
    TypeScript types;
    types.of<std::tuple<Scene, Moment, Needs, Fetched, Changes, Trouble, lab::LabScene>>();
    std::string actions = "\nexport interface Actions {\n";
    const auto add = [&]<typename Method>(const char* name, Method) {
        actions += fmt::format("  {}: {};\n", name, types.of<typename Signature<Method>::Values>());
    };
    forEachAction(add);
    actions += "}\n\nexport interface LabActions {\n";
    lab::forEachLabAction(add);
    const std::string source =
        "// Generated from the two protocol.hpp by scripts/record. The C++ says "
        "what each part means.\n" +
        types.declarations + actions + "}\n";
    const char* file = PARLOR_SOURCE_DIR "/src/parlor/web/page/protocol.ts";
    if (std::getenv("PARLOR_RECORD") != nullptr) {
        writeFile(file, source);
    }
    EXPECT_EQ(source, readFile(file)) << "Run scripts/record.";
}

} // namespace parlor::test
