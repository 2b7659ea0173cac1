/// @file
/// What Parlor adds to a student's files goes in `.parlor`, inside the folder that the program
/// starts in. Hidden files are never taken from a student, so nothing can clash with it.
#include <parlor/hand_in/build.hpp>

#include <parlor/classroom/breach.hpp>
#include <parlor/core/text.hpp>
#include <parlor/hand_in/source.hpp>
#include <parlor/process/process.hpp>

#include <algorithm>
#include <fstream>
#include <set>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;
using classroom::Dialect;
using classroom::Status;
using Words = std::vector<std::string>;

constexpr std::string_view pythonDriver =
#include <driver.py.inc>
    ;

/// One build under way.
class Builder {
public:
    /// Copies the files into the folder.
    Builder(const Recipe& recipe, const fs::path& folder, bool confined)
        : recipe_(recipe), start_(folder / recipe.startIn) {
        const std::string tools = recipe.tool == nullptr
                                      ? ""
                                      : fs::path(recipe.tool->program).parent_path().string() + ':';
        // The last two give Python's sets one order, and keep its numerical libraries to one
        // thread.
        result_ = {recipe.reception,
                   {.command = {},
                    .variables = {"PATH=" + tools + "/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                                  "PYTHONHASHSEED=0", "OMP_NUM_THREADS=1"},
                    .folder = folder,
                    .startIn = recipe.startIn,
                    .confined = confined,
                    .readable = recipe.tool == nullptr ? Words() : recipe.tool->readable}};
        for (const File& file : recipe.files) {
            write(folder / file.name, startOf(file.at, file.size));
        }
    }

    /// Compiles it in the way of its language.
    Build finish() {
        switch (main().kind) {
        case Kind::Python:
            python();
            break;
        case Kind::Java:
            java();
            break;
        case Kind::Cpp:
            cpp();
            break;
        case Kind::JavaScript:
            javaScript();
            break;
        default:
            result_.launch.command = {pathOf(main())};
        }
        return result_;
    }

private:
    /// The file to run.
    [[nodiscard]] const File& main() const { return recipe_.files[recipe_.sources[0]]; }

    /// A file's path from where the program starts. The dot keeps it from being taken for a flag.
    [[nodiscard]] std::string pathOf(const File& file) const {
        return "." /
               fs::path(file.name).lexically_relative(fs::path(recipe_.startIn).lexically_normal());
    }

    /// Makes a file that its owner can do anything with, since a confined program cannot `chmod`.
    static void write(const fs::path& file, std::string_view contents) {
        fs::create_directories(file.parent_path());
        if (!(std::ofstream(file, std::ios::binary) << contents << std::flush)) {
            throw std::system_error(errno, std::generic_category());
        }
        fs::permissions(file, fs::perms::owner_all);
    }

    /// Runs the language's tool on the files, and gives its output unless it refuses them.
    std::optional<std::string> compile(const Words& arguments) {
        process::Launch launch = result_.launch;
        launch.command = tool(arguments);
        launch.inPlace = true;
        launch.variables.emplace_back("CCACHE_DISABLE=1");
        const process::Outcome outcome = runToEnd(launch, std::chrono::seconds(60));
        if (outcome.succeeded()) {
            return outcome.text;
        }
        const bool stopped =
            !outcome.ending || outcome.ending->cause >= process::Ending::Cause::Memory;
        result_.reception.status = stopped ? Status::TooBigToCompile : Status::DoesNotCompile;
        result_.reception.detail = classroom::firstWords(outcome.text);
        return {};
    }

    /// The command for the language's tool with some arguments.
    [[nodiscard]] Words tool(Words arguments) const {
        arguments.insert(arguments.begin(), recipe_.tool->program);
        return arguments;
    }

    /// The driver checks the syntax, and then says how the file is to be run.
    void python() {
        result_.reception.dialect = Dialect::Python;
        write(start_ / ".parlor/driver.py", pythonDriver);
        Words arguments{"-sB", "-Wignore", ".parlor/driver.py", "examine"};
        for (const std::size_t source : recipe_.sources) {
            arguments.push_back(pathOf(recipe_.files[source]));
        }
        const std::string way(trim(compile(arguments).value_or("script")));
        if (way.empty() || way.starts_with("def ")) {
            result_.reception.status = Status::NoEntrance;
            result_.reception.detail = classroom::firstWords(way);
        }
        result_.reception.dialect = way == "script" ? Dialect::Python : Dialect::PythonFunction;
        result_.launch.command = tool({"-sB", ".parlor/driver.py", way, pathOf(main())});
    }

    /// Java insists on a file's name and refuses a byte-order mark, so it is given tidied copies.
    /// Compiling those by name also keeps it from looking for others, as Java 22 would.
    void java() {
        result_.reception.dialect = Dialect::Java;
        // One core is enough, and halves the time to start. Nothing may be written to `/tmp` or
        // standard output, and the heap must leave room for the rest within the limit.
        const Words machine{"-XX:+UseSerialGC",
                            "-XX:TieredStopAtLevel=1",
                            "-XX:ActiveProcessorCount=1",
                            "-XX:-UsePerfData",
                            "-Xlog:disable",
                            "-Xms32m",
                            "-Xmx" + std::to_string(process::mostMemory * 7 / 10) + 'm',
                            "-Djava.io.tmpdir=."};
        Words arguments = machine;
        arguments.insert(arguments.end(), {"-m", "jdk.compiler/com.sun.tools.javac.Main",
                                           "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp",
                                           ".parlor/classes", "-d", ".parlor/classes"});
        std::string mainClass;
        for (const std::size_t index : recipe_.sources) {
            const File& file = recipe_.files[index];
            const std::string text = startOf(file.at, file.size);
            const Source source = readSource(file, text);
            mainClass = &file == &main() ? source.javaMain : mainClass;
            arguments.push_back(".parlor/" + std::to_string(index) + '/' +
                                (source.javaFile.empty() ? "Main" : source.javaFile) + ".java");
            write(start_ / arguments.back(), forJava(text));
        }
        if (compile(arguments) && mainClass.empty()) {
            result_.reception.status = Status::NoEntrance;
        }
        std::string& detail = result_.reception.detail;
        for (std::size_t at = 0; (at = detail.find(".parlor/", at)) != std::string::npos;) {
            detail.erase(at, std::min(detail.find('/', at + 8), detail.size() - 1) + 1 - at);
        }
        arguments = machine;
        arguments.insert(arguments.end(), {"-cp", ".parlor/classes:.", mainClass});
        result_.launch.command = tool(arguments);
    }

    /// Source without a byte-order mark, and with `?` for any byte that is not UTF-8.
    static std::string forJava(std::string_view text) {
        std::string tidied;
        for (const std::string_view character : charactersOf(text)) {
            const char32_t point = decodeUtf8(character)[0];
            tidied += point == U'\uFEFF' ? "" : point == invalidByte ? "?" : character;
        }
        return tidied;
    }

    /// Every folder with a header is searched, as a project's own settings would have it.
    void cpp() {
        result_.reception.dialect = Dialect::Cpp;
        std::set<std::string> folders;
        for (const File& file : recipe_.files) {
            folders.insert(
                "-iquote" +
                fs::path(pathOf(file.kind == Kind::Header ? file : main())).parent_path().string());
        }
        Words arguments{"-std=c++20", "-O2", "-w", "-pipe", "-o", ".parlor/bot"};
        arguments.insert(arguments.end(), folders.begin(), folders.end());
        for (const std::size_t source : recipe_.sources) {
            const File& file = recipe_.files[source];
            arguments.insert(arguments.end(),
                             {file.name.ends_with(".c") ? "-xc" : "-xc++", pathOf(file)});
        }
        write(start_ / ".parlor/bot", "");
        if (compile(arguments)) {
            fs::permissions(start_ / ".parlor/bot", fs::perms::owner_all);
        } else if (result_.reception.detail.find("`main'") != std::string::npos &&
                   !readSource(main(), startOf(main().at, main().size)).starts) {
            result_.reception = {Status::NoEntrance, {}, Dialect::Cpp};
        }
        result_.launch.command = {".parlor/bot"};
    }

    /// Node.js obeys the nearest `package.json`, so a student who has none is given one.
    void javaScript() {
        result_.reception.dialect = Dialect::JavaScript;
        const Source source = readSource(main(), startOf(main().at, main().size));
        if (const fs::path package = fs::path(result_.launch.folder) / "package.json";
            !fs::exists(package)) {

            write(package, source.isModule ? R"({"type": "module"})" : R"({"type": "commonjs"})");
        }
        if (compile({"--check", pathOf(main())}) && !source.starts && recipe_.sources.size() == 1) {
            result_.reception.status = Status::NoEntrance;
        }
        // Left to itself, Node.js would size its heap by the machine.
        result_.launch.command =
            tool({"--max-old-space-size=" + std::to_string(process::mostMemory), pathOf(main())});
    }

    const Recipe& recipe_;
    fs::path start_;
    Build result_;
};

} // namespace

Build build(const Recipe& recipe, const std::filesystem::path& folder, bool confined) {
    if (recipe.reception.status != Status::Marked) {
        return {recipe.reception};
    }
    try {
        return Builder(recipe, folder, confined).finish();
    } catch (const std::system_error& trouble) {
        // Such as a zip that has a file and a folder of one name.
        return {{Status::Unreadable, trouble.code().message()}};
    }
}

} // namespace parlor::hand_in
