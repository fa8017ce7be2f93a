#include "ui/dialogs/code_dialog.h"

#include "ui/widgets/announcer.h"
#include "ui_code_dialog.h"

namespace wordring {

CodeDialog::CodeDialog(Dictionaries& dictionaries, QWidget* parent) : QDialog(parent)
{
    Ui::CodeDialog ui;
    ui.setupUi(this);
    connect(ui.cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(ui.code, &QLineEdit::textEdited, ui.problem, &QLabel::clear);
    connect(ui.playButton, &QPushButton::clicked, this, [this, &dictionaries, field = ui.code, problem = ui.problem] {
        const Outcome<CodedSetup> setup = setupFrom(field->text(), dictionaries);
        if (!setup) {
            problem->setText(setup.error().message);
            resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
            announce(this, problem->text());
            return;
        }
        accept();
        emit playWanted(*setup);
    });
}

Outcome<CodedSetup> CodeDialog::setupFrom(const QString& code, Dictionaries& dictionaries)
{
    // Chat programs turn hyphens into dashes and spaces into other spaces, and people copy the label too.
    QString plain = code.section(':', -1);
    plain.removeIf(
        [](QChar character) { return character.isSpace() || character.category() == QChar::Punctuation_Dash; });
    auto coded = readGameCode(plain.toStdString());
    if (!coded)
        return Problem{describe(coded.error())};
    if (coded->usesOwnList) {
        const std::optional<DictionaryRef> list = dictionaries.chosenListOf(*coded);
        if (!list)
            return Problem{
                tr("That game was played with someone’s own word list. Choose the same list in Settings first.")};
        coded->setup.dictionary = *list;
    }
    return *coded;
}

QString CodeDialog::describe(CodeFault fault)
{
    switch (fault) {
    case CodeFault::Empty:
        return tr("Type or paste a game code first.");
    case CodeFault::BadCharacter:
        return tr("A game code has only digits and letters, and never a U.");
    case CodeFault::Mistyped:
        return tr("That code has a wrong, missing or extra character. Please check it.");
    case CodeFault::NewerRelease:
        return tr("That code comes from a newer release of Wordring.");
    }
    return {};
}

} // namespace wordring
