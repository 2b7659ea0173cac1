/// @file
/// Choosing the language, and building JavaScript.
#include <parlor/hand_in/build.hpp>

#include <parlor/hand_in/site.hpp>

namespace parlor::hand_in {
namespace {

/// Node.js obeys the nearest `package.json`, so a student who has none is given one.
void buildJavaScript(Site& site) {
    const Source source = site.mainSource();
    if (const auto package = std::filesystem::path(site.result.launch.folder) / "package.json";
        !std::filesystem::exists(package)) {
        site.write(package, source.isModule ? R"({"type": "module"})" : R"({"type": "commonjs"})");
    }
    site.result.reception.dialect = classroom::Dialect::JavaScript;
    if (site.compile({"--check", site.pathOf(site.main())}) && !source.starts &&
        site.recipe.sources.size() == 1) {
        site.result.reception.status = classroom::Status::NoEntrance;
    }
    // Left to itself, Node.js would size its heap by the machine.
    site.result.launch.command = site.tool(
        {"--max-old-space-size=" + std::to_string(process::mostMemory), site.pathOf(site.main())});
}

} // namespace

Build build(const Recipe& recipe, const std::filesystem::path& folder, bool confined) {
    if (recipe.reception.status != classroom::Status::Marked) {
        return {recipe.reception};
    }
    try {
        Site site(recipe, folder, confined);
        switch (site.main().kind) {
        case Kind::Python:
            buildPython(site);
            break;
        case Kind::Java:
            buildJava(site);
            break;
        case Kind::Cpp:
        case Kind::Header:
            buildCpp(site);
            break;
        case Kind::JavaScript:
            buildJavaScript(site);
            break;
        default:
            site.result.launch.command = {site.pathOf(site.main())};
        }
        return site.result;
    } catch (const std::system_error& trouble) {
        // Such as a zip that has a file and a folder of one name.
        return {{classroom::Status::Unreadable, trouble.code().message()}};
    }
}

} // namespace parlor::hand_in
