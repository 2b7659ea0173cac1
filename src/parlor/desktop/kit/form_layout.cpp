/// @file
/// Text boxes and choices.
#include <parlor/desktop/kit/form_layout.hpp>

#include <QButtonGroup>
#include <QGridLayout>
#include <QPlainTextEdit>

namespace parlor::desktop {
namespace {

/// A captioned set of buttons, of which one is chosen, with its meaning below.
class ChoiceBox : public FieldBox {
public:
    /// Makes a button for each option.
    ChoiceBox(const app::Field& field, const FormActions& actions) {
        auto* grid = new QGridLayout;
        grid->setSpacing(gap);
        setLayout(column({label(toQt(field.caption), "note"), grid}, gap / 2));
        for (const auto& [name, meaning] : field.options) {
            auto* option = new QPushButton(toQt(name));
            option->setAccessibleDescription(toQt(meaning.empty() ? field.caption : meaning));
            option->setCheckable(true);
            option->setAutoDefault(false);
            const int index = grid->count();
            group_.addButton(option, index);
            grid->addWidget(option, index / field.columns, index % field.columns);
        }
        layout()->addWidget(meaning_);
        ChoiceBox::draw(field);
        connect(&group_, &QButtonGroup::idToggled, this,
                [actions, id = field.id](int index, bool checked) {
                    if (checked) {
                        actions.choose(id, static_cast<std::size_t>(index));
                    }
                });
    }

    void draw(const app::Field& field) override {
        const QSignalBlocker notTheUser(group_);
        group_.button(static_cast<int>(field.chosen))->setChecked(true);
        showText(meaning_, field.options.at(field.chosen).meaning);
    }

private:
    QButtonGroup group_;
    QLabel* meaning_ = label({}, "note");
};

/// A captioned box for several lines, with its error below.
class LinesBox : public FieldBox {
public:
    /// Takes the field's id as its object name, by which the focus finds it.
    LinesBox(const app::Field& field, const FormActions& actions) {
        setObjectName(toQt(field.id));
        setLayout(column({label(toQt(field.caption), "note"), edit_, error_}, gap / 2));
        setFocusProxy(edit_);
        edit_->setPlaceholderText(toQt(field.placeholder));
        edit_->setTabChangesFocus(true);
        edit_->setFixedHeight(7 * fontMetrics().lineSpacing() + 2 * gap);
        LinesBox::draw(field);
        connect(edit_, &QPlainTextEdit::textChanged, this, [this, actions, id = field.id] {
            actions.edit(id, edit_->toPlainText().toStdString());
        });
    }

    void draw(const app::Field& field) override {
        showText(error_, field.error);
        setSpoken(edit_, field.caption, field.error);
    }

private:
    QPlainTextEdit* edit_ = new QPlainTextEdit;
    QLabel* error_ = label({}, "error");
};

} // namespace

TextBox::TextBox(const app::Field& field, const FormActions& actions) {
    setObjectName(toQt(field.id));
    setLayout(column({caption_, line_, error_}, gap / 2));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusProxy(edit_);
    line_->setStretchFactor(edit_, 1);
    edit_->setPlaceholderText(toQt(field.placeholder));
    edit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    edit_->setMinimumWidth(6 * gap);
    TextBox::draw(field);
    // Not textEdited, which a screen reader's typing does not raise.
    connect(edit_, &QLineEdit::textChanged, this,
            [this, actions, id = field.id](const QString& text) {
                if (text != drawn_) {
                    actions.edit(id, text.toStdString());
                }
            });
}

void TextBox::draw(const app::Field& field) {
    drawn_ = toQt(field.text);
    if (edit_->text() != drawn_) {
        edit_->setText(drawn_);
    }
    caption_->setText(toQt(field.caption));
    showText(error_, field.error);
    setSpoken(edit_, field.caption, field.error);
}

void TextBox::flank(QPushButton* before, const QList<QPushButton*>& after) {
    line_->insertWidget(0, before);
    for (QPushButton* each : after) {
        line_->addWidget(each);
    }
    edit_->setAlignment(Qt::AlignCenter);
}

void TextBox::claimFocus() {
    edit_->setFocus();
    edit_->selectAll();
}

FormLayout::FormLayout(const std::vector<app::Field>& fields, const FormActions& actions) {
    setContentsMargins({});
    setSpacing(gap);
    QBoxLayout* line = nullptr;
    for (const app::Field& field : fields) {
        const bool choice = !field.options.empty();
        if (line == nullptr || !field.beside) {
            addLayout(line = row({}, choice ? 2 * gap : gap));
        }
        if (choice) {
            line->addWidget(boxes_.emplace_back(new ChoiceBox(field, actions)));
            boxes_.back()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        } else if (field.box) {
            line->addWidget(boxes_.emplace_back(new LinesBox(field, actions)));
        } else {
            line->addWidget(boxes_.emplace_back(new TextBox(field, actions)), 1, Qt::AlignTop);
        }
    }
}

void FormLayout::draw(const std::vector<app::Field>& fields) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        boxes_.at(index)->draw(fields[index]);
    }
}

} // namespace parlor::desktop
