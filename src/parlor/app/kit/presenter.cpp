/// @file
/// Commands, refusals and dialogs.
#include <parlor/app/kit/presenter.hpp>

#include <algorithm>

namespace parlor::app {
namespace {

/// A dialog's words, with the buttons that its kind calls for.
DialogView viewOf(const text::Language& tr, const Dialog& dialog, int number) {
    DialogView view{number, dialog.title, dialog.lines, dialog.form.fields(), dialog.note};
    view.question = dialog.accepted && view.fields.empty();
    view.cautious = dialog.cautious;
    view.dismiss = tr("Close");
    if (!dialog.toSend.empty()) {
        view.lines.push_back({dialog.toSend, Look::Card});
        view.parcel = {dialog.toSend, tr("Copy"), tr("Share"), tr("Copied")};
    }
    if (dialog.accepted) {
        view.accept = view.question ? tr("Yes") : tr("OK");
        view.dismiss = view.question ? tr("No") : tr("Cancel");
    }
    return view;
}

} // namespace

Presenter::Presenter(Stage& shared, const Message& title)
    : stage(shared), tr(shared.tr), title_(tr(title)) {
    addCommand("home", msg("Home"), {}, [this] { open(Screen::Home); });
}

Frame Presenter::frame() const {
    Frame frame{title(),
                notice_,
                {},
                buttons(),
                dialog_ ? std::optional(viewOf(tr, *dialog_, dialogsShown_)) : std::nullopt};
    for (const Action& action : actions_) {
        Command& command = frame.commands.emplace_back(action.command);
        command.enabled = !action.enabled || action.enabled();
        command.pressed = action.state == nullptr ? std::nullopt : std::optional(*action.state);
    }
    return frame;
}

void Presenter::run(std::string_view command) {
    const auto found =
        std::ranges::find(actions_, command, [](const Action& each) { return each.command.id; });
    const Action& action = actions_.at(static_cast<std::size_t>(found - actions_.begin()));
    if (!action.enabled || action.enabled()) {
        action.run();
    }
}

void Presenter::edit(std::string_view field, const std::string& text) {
    change(field, [&](Form& front) { front.write(field, text); });
}

void Presenter::choose(std::string_view field, std::size_t option) {
    change(field, [&](Form& front) {
        front[field].chosen = option < front[field].options.size() ? option : front[field].chosen;
    });
}

void Presenter::accept() {
    if (dialog_ && passes(dialog_->form)) {
        // What follows may open another dialog.
        const std::optional<Dialog> answered = std::exchange(dialog_, {});
        if (answered->accepted) {
            answered->accepted();
        }
    }
}

void Presenter::dismiss() {
    if (std::exchange(dialog_, {}) && tool_ == dialogsShown_) {
        open(Screen::Home);
    }
}

void Presenter::changeLanguage(const std::string& code) {
    const auto cue = [this, code] { stage.cues.language = code; };
    if (stage.archive.use([](records::Store&) {})) {
        cue();
        return;
    }
    show({.title = tr("Change the language?"),
          .lines = {{tr("Games are not being saved, so those in progress will end.")}},
          .accepted = cue});
}

void Presenter::notify(const std::string& message) {
    notice_ = message;
    stage.announce(message);
}

void Presenter::addCommand(std::string id, const Message& name, std::string keys,
                           std::function<void()> action, std::function<bool()> enabled) {
    Command command{std::move(id), text::withoutAccessKey(tr(name)), tr(name), std::move(keys)};
    actions_.push_back({std::move(command), std::move(action), std::move(enabled)});
}

void Presenter::attempt(const std::function<void()>& move) {
    clearNotice();
    stage.offer = {};
    try {
        move();
    } catch (const InvalidArgumentException& refusal) {
        notify(tr(refusal.message()));
    }
}

void Presenter::showShared(bool copied) {
    show({.title = copied ? tr("Copied to the clipboard") : tr("Select this text and copy it"),
          .toSend = shareText()});
}

bool Presenter::passes(Form& filled) {
    const Field* refused = filled.read(tr);
    if (refused != nullptr) {
        stage.cues.focus = refused->id;
        stage.announce(refused->error);
    }
    return refused == nullptr;
}

void Presenter::change(std::string_view field, const std::function<void(Form&)>& how) {
    Form* front = dialog_ ? &dialog_->form : form();
    if (front != nullptr && std::ranges::count(front->fields(), field, &Field::id) > 0) {
        how(*front);
        if (front->changed) {
            front->changed(*front, field);
        }
    }
}

} // namespace parlor::app
