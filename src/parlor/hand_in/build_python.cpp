/// @file
/// Building Python.
#include <parlor/hand_in/site.hpp>

#include <parlor/classroom/breach.hpp>
#include <parlor/core/text.hpp>

namespace parlor::hand_in {

void buildPython(Site& site) {
    const classroom::Brief& brief = site.recipe.brief;
    const std::string driver = site.addDriver("bot_driver.py");
    Words arguments{"-sB", "-Wignore", driver, "examine"};
    for (const std::size_t source : site.recipe.sources) {
        arguments.push_back(site.pathOf(site.recipe.files[source]));
    }
    const std::string way(trim(site.compile(arguments).value_or("script")));
    classroom::Reception& reception = site.result.reception;
    reception.dialect = classroom::Dialect::Python;
    if (brief.form != classroom::Brief::Form::Bot) {
        site.result.launch.command = site.tool({"-sB", "-Wignore", site.addDriver("game_driver.py"),
                                                site.pathOf(site.main()), brief.className});
        return;
    }
    if (way.empty() || way.starts_with("def ")) {
        reception.status = classroom::Status::NoEntrance;
        reception.detail = classroom::firstWords(way);
    }
    reception.dialect = way == "script" ? reception.dialect : classroom::Dialect::PythonFunction;
    site.result.launch.command = site.tool({"-sB", driver, way, site.pathOf(site.main())});
}

} // namespace parlor::hand_in
