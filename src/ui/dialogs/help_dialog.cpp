#include "ui/dialogs/help_dialog.h"

#include "ui/game_ui.h"
#include "ui_help_dialog.h"
#include "ui_help_rule.h"

namespace wordring {

HelpDialog::HelpDialog(GameKind kind, const Lexicon& lexicon, QWidget* parent) : QDialog(parent)
{
    Ui::HelpDialog form;
    form.setupUi(this);
    const RulesAtAGlance glance = uiOf(kind).rulesAtAGlance(lexicon);
    form.title->setText(uiOf(kind).name());
    form.example->setRuns(glance.example, 40);
    form.exampleNote->setText(glance.exampleNote);
    QStringList spoken;
    for (const auto& [name, text] : glance.rules) {
        auto* row = new QWidget(form.contents);
        Ui::HelpRule rule;
        rule.setupUi(row);
        rule.ruleName->setText(name);
        rule.ruleText->setText(text);
        form.rules->addWidget(row);
        spoken << text;
    }
    setAccessibleDescription(spoken.join(' '));
    setAccent(this, uiOf(kind).accent());
    connect(form.closeButton, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace wordring
