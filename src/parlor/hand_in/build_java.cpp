/// @file
/// Java insists on a file's name and refuses a byte-order mark, so it is given tidied copies.
/// Compiling those by name also keeps it from looking for others, as Java 22 would.
#include <parlor/hand_in/site.hpp>

#include <parlor/core/text.hpp>

namespace parlor::hand_in {
namespace {

/// Source without a byte-order mark, and with `?` for any byte that is not UTF-8.
std::string forJava(std::string_view text) {
    std::string tidied;
    for (const std::string_view character : charactersOf(text)) {
        const char32_t point = decodeUtf8(character)[0];
        tidied += point == U'\uFEFF' ? "" : point == invalidByte ? "?" : character;
    }
    return tidied;
}

/// A dialogue's source, changed so that it prints only through the driver, and so that its pauses
/// take no time. A wheel that spins for a second would take minutes to test.
std::string forDialogue(std::string text) {
    constexpr std::string_view pause = "Thread.sleep(";
    for (std::size_t at = 0; (at = text.find(pause, at)) != std::string::npos;) {
        at += pause.size();
        text.insert(at, text.compare(at, 8, "Duration") == 0 ? "" : "0 * ");
    }
    constexpr std::string_view rawOutput = "new FileOutputStream(FileDescriptor.out)";
    for (std::size_t at = 0; (at = text.find(rawOutput)) != std::string::npos;) {
        text.replace(at, rawOutput.size(), "System.out");
    }
    return text;
}

/// Some arguments after those that every run of Java has. One core is enough, and halves the time
/// to start. Nothing may be written to `/tmp` or standard output, and the heap must leave room for
/// the rest within the limit.
Words forMachine(const Words& arguments) {
    Words all{"-XX:+UseSerialGC",
              "-XX:TieredStopAtLevel=1",
              "-XX:ActiveProcessorCount=1",
              "-XX:-UsePerfData",
              "-Xlog:disable",
              "-Xms32m",
              "-Xmx" + std::to_string(process::mostMemory * 7 / 10) + 'm',
              "-Djava.io.tmpdir=.",
              "-Dfile.encoding=UTF-8"};
    all.insert(all.end(), arguments.begin(), arguments.end());
    return all;
}

} // namespace

void buildJava(Site& site) {
    using Form = classroom::Brief::Form;
    const classroom::Brief& brief = site.recipe.brief;
    Words arguments = forMachine({"-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding",
                                  "UTF-8", "-proc:none", "-nowarn", "-g", "-cp", ".parlor/classes",
                                  "-d", ".parlor/classes"});
    for (const std::size_t index : site.recipe.sources) {
        const File& file = site.recipe.files[index];
        const std::string text = forJava(startOf(file.at, file.size));
        const std::string name = readSource(file, text).javaFile;
        arguments.push_back(".parlor/" + std::to_string(index) + '/' +
                            (name.empty() ? "Main" : name) + ".java");
        site.write(arguments.back(), brief.form == Form::Dialogue ? forDialogue(text) : text);
    }
    const Source source = site.mainSource();
    const std::string entrance =
        brief.form == Form::Class ? source.classes.at(brief.className) : source.javaMain;
    Words running{"-cp", ".parlor/classes:.", entrance};
    if (brief.form != Form::Bot) {
        arguments.push_back(site.addDriver("ParlorDriver.java"));
        running.insert(running.end() - 1,
                       {"ParlorDriver", brief.form == Form::Class ? "class" : "dialogue"});
    }
    classroom::Reception& reception = site.result.reception;
    reception.dialect = classroom::Dialect::Java;
    if (site.compile(arguments) && entrance.empty()) {
        reception.status = classroom::Status::NoEntrance;
    }
    // The compiler names the copies, which the student has never seen.
    std::string& detail = reception.detail;
    for (std::size_t at = 0; (at = detail.find(".parlor/", at)) != std::string::npos;) {
        detail.erase(at, std::min(detail.find('/', at + 8), detail.size() - 1) + 1 - at);
    }
    site.result.launch.command = site.tool(forMachine(running));
}

} // namespace parlor::hand_in
