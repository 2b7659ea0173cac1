#include "support/shell.hpp"
#include "targets.hpp"

#include <algorithm>
#include <parlor/classroom/gradebook.hpp>
#include <parlor/classroom/scale.hpp>
#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>
#include <parlor/hand_in/platforms.hpp>
#include <parlor/hand_in/recipe.hpp>
#include <parlor/hand_in/source.hpp>

namespace parlor::test {

void fuzzArchive(const std::string& bytes) {
    static const Shell shell;
    static process::Scratch scratch;
    const std::filesystem::path zip = shell.home() / "class.zip";
    writeFile(zip, bytes);
    try {
        for (const hand_in::Submission& submission :
             hand_in::readDownload(zip, {}, scratch).submissions) {
            requirePrintable(submission.student.name);
            const hand_in::Recipe recipe = recipeFor(submission, {}, scratch);
            requirePrintable(recipe.reception.detail);
            for (const hand_in::File& file : recipe.files) {
                // The build writes each under its name.
                require(!file.name.starts_with('/') &&
                        std::ranges::count(split(file.name, '/'), "..") == 0);
                require(std::filesystem::file_size(file.at) <= file.size);
            }
        }
    } catch (const InvalidArgumentException& refusal) {
        require(std::string(refusal.what()).ends_with("is not installed."));
    }
    for (const auto& unpacked :
         std::filesystem::directory_iterator(scratch.fresh().parent_path())) {
        std::filesystem::remove(unpacked);
    }
}

void fuzzSource(const std::string& text) {
    const std::string name(split(text, '\n')[0]);
    for (const auto& label : {hand_in::readCanvasName(name), hand_in::readMoodleName(name)}) {
        requirePrintable(label ? label->student.name + label->student.id.value_or("") : "");
    }
    require(hand_in::attemptOf(name).name.size() <= name.size());
    const hand_in::Source source = hand_in::readSource(
        {.name = name, .at = {}, .kind = hand_in::kindOf(name, {})}, text.substr(name.size()));
    require(source.javaFile.find_first_of("/.") == std::string::npos);
}

void fuzzGradebook(const std::string& text) {
    const std::string title(split(text, '\n')[0]);
    const std::string exported = text.substr(std::min(title.size() + 1, text.size()));
    try {
        const classroom::Scale scale(title);
        require(scale.pointsFor(100) <= scale.mostPoints());
    } catch (const InvalidArgumentException& refusal) {
        requirePrintable(refusal.what());
    }
    try {
        const classroom::Gradebook gradebook(exported, title);
        const classroom::Student student{"ada", "101"};
        require(gradebook.filledIn({}) == exported);
        const std::string filled = gradebook.filledIn({{student, 7654}});
        require(gradebook.nameOf(student) ? filled.find("7654") != std::string::npos
                                          : filled == exported);
        requirePrintable(gradebook.nameOf(student).value_or(""));
    } catch (const InvalidArgumentException& refusal) {
        requirePrintable(refusal.what());
    }
}

} // namespace parlor::test
