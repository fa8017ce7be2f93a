#include "ui/dialogs/help_dialog.h"

#include "ui/game_ui.h"
#include "ui/theme/look.h"
#include "ui/widgets/page.h"
#include "ui_help_dialog.h"
#include "ui_help_page.h"
#include "ui_help_rule.h"

namespace wordring {
namespace {

RulesAtAGlance sharedRules()
{
    return {
        .rules = {
            {HelpDialog::tr("Leaderboard"),
             HelpDialog::tr("Every finished game gets a rank among the games with the same settings, opponents and "
                            "words. Equal scores share a rank.")},
            {HelpDialog::tr("Unranked"),
             HelpDialog::tr("A game gets no rank if you quit early, take a hint, take a move back or play the same "
                            "game again. It still shows in the history.")},
            {HelpDialog::tr("Everyday words"), HelpDialog::tr("Words that most people know. Targets, hints and the "
                                                              "coach use only these, but rarer words count too.")},
            {HelpDialog::tr("Daily challenges"),
             HelpDialog::tr(
                 "Each day has one challenge of each game, the same for everyone. Only your first try gets a rank.")},
            {HelpDialog::tr("Streak"),
             HelpDialog::tr("The days in a row on which you finished one of that day’s challenges.")},
            {HelpDialog::tr("Game code"),
             HelpDialog::tr("Each game ends with a code. Give it to a friend, and they can play the very same game.")},
            {HelpDialog::tr("Saving"),
             HelpDialog::tr("Every move is saved. An unfinished game waits for you on the home page.")}}};
}

QWidget* makeRulesPage(const RulesAtAGlance& rules, Accent accent)
{
    auto* page = new QWidget;
    Ui::HelpPage form;
    form.setupUi(page);
    if (rules.example.empty()) {
        form.example->hide();
        form.exampleNote->hide();
    } else {
        form.example->setRuns(rules.example, 40);
        form.exampleNote->setText(rules.exampleNote);
    }
    QStringList spoken;
    for (const auto& [name, text] : rules.rules) {
        auto* row = new QWidget(form.contents);
        Ui::HelpRule rule;
        rule.setupUi(row);
        rule.ruleName->setText(name);
        rule.ruleText->setText(text);
        form.rules->addWidget(row);
        spoken << name + ": " + text;
    }
    form.rulesArea->setAccessibleDescription(spoken.join(' '));
    page->setFocusProxy(form.rulesArea);
    setAccent(page, accent);
    return page;
}

} // namespace

HelpDialog::HelpDialog(std::optional<GameKind> playing, const Lexicon& lexicon, QWidget* parent) : QDialog(parent)
{
    Ui::HelpDialog form;
    form.setupUi(this);
    for (const GameKind kind : valuesOf<GameKind>())
        form.tabs->addTab(makeRulesPage(uiOf(kind).rulesAtAGlance(lexicon), uiOf(kind).accent()), uiOf(kind).name());
    form.tabs->addTab(makeRulesPage(sharedRules(), Accent::Cool), tr("Both games"));
    form.tabs->setCurrentIndex(static_cast<int>(playing.value_or(GameKind{})));
    moveToEndOfTabOrder({form.closeButton});
    // So that the arrow keys scroll the rules.
    form.tabs->currentWidget()->setFocus();
    if (!playing)
        form.closeButton->setText(tr("Close"));
    connect(form.closeButton, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace wordring
