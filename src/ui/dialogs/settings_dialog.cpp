#include "ui/dialogs/settings_dialog.h"

#include "ui/dialogs/choices.h"
#include "ui/game_ui.h"
#include "ui/text/language.h"
#include "ui/theme/look.h"
#include "ui/widgets/page.h"
#include "ui/window/appearance.h"
#include "ui_settings_dialog.h"
#include "ui_setup_tab.h"

namespace wordring {
namespace {

constexpr int smallestPercent = 100;
constexpr int largestPercent = 200;
constexpr int textStep = 25;

} // namespace

SettingsDialog::SettingsDialog(PreferenceFile& preferences, Dictionaries& dictionaries, std::optional<GameKind> game,
                               QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SettingsDialog>()), m_preferences(preferences),
      m_dictionaries(dictionaries)
{
    m_ui->setupUi(this);
    for (const GameKind kind : valuesOf<GameKind>()) {
        auto* tab = new QWidget;
        Ui::SetupTab form;
        form.setupUi(tab);
        form.contents->addWidget(uiOf(kind).makeSetup(preferences, dictionaries, form.areaContents));
        m_ui->tabs->addTab(tab, uiOf(kind).name());
    }
    moveToEndOfTabOrder({m_ui->doneButton, m_ui->playButton});
    m_ui->volume->setValue(m_preferences.values().volume);
    m_ui->muted->setChecked(m_preferences.values().muted);
    m_ui->animations->setChecked(m_preferences.values().animations);
    m_ui->tabs->setCurrentIndex(game ? 1 + static_cast<int>(*game) : 0);
    showChoices();
    showButtons();
    for (const QComboBox* box : {m_ui->theme, m_ui->language, m_ui->textSize, m_ui->pace})
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsDialog::keep);
    connect(m_ui->wordLanguage, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_dictionaries.chooseLanguage(m_wordLanguages.at(index).code); });
    connect(m_ui->muted, &QCheckBox::toggled, this, &SettingsDialog::keep);
    // Only once the handle is let go, since each new volume is sounded.
    m_ui->volume->setTracking(false);
    connect(m_ui->volume, &QSlider::valueChanged, this, &SettingsDialog::keep);
    connect(m_ui->animations, &QCheckBox::toggled, this, &SettingsDialog::keep);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &SettingsDialog::showButtons);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->playButton, &QPushButton::clicked, this, &QDialog::accept);
}

SettingsDialog::~SettingsDialog() = default;

std::optional<GameKind> SettingsDialog::shownGame() const
{
    const int tab = m_ui->tabs->currentIndex();
    return tab > 0 ? std::optional(static_cast<GameKind>(tab - 1)) : std::nullopt;
}

void SettingsDialog::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showChoices();
    }
    QDialog::changeEvent(event);
}

void SettingsDialog::showChoices()
{
    const Preferences& values = m_preferences.values();
    setChoices(m_ui->theme, {tr("Same as the computer"), tr("Light"), tr("Dark"), tr("High contrast")}, values.theme);
    //: How fast an opponent's cards and word appear.
    setChoices(m_ui->pace, {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")}, values.aiPace);

    QStringList sizes;
    // The list ends with the size that this screen really has room for.
    const int largest = std::min(largestPercent, Appearance::largestTextPercent(*parentWidget()->window()));
    for (int percent = smallestPercent; percent < largest + textStep; percent += textStep)
        sizes << tr("%1%").arg(std::min(percent, largest));
    setChoices(m_ui->textSize, sizes,
               std::min<qsizetype>((values.textPercent - smallestPercent) / textStep, sizes.size() - 1));

    QStringList languages{tr("Same as the computer")};
    m_languageCodes = QStringList{QString()};
    for (const InterfaceLanguage& language : availableLanguages()) {
        languages << language.name;
        m_languageCodes << language.code;
    }
    setChoices(m_ui->language, languages, std::max<qsizetype>(0, m_languageCodes.indexOf(values.language)));

    QStringList wordLanguages;
    for (const Language& language : m_wordLanguages)
        wordLanguages << QString::fromStdString(language.name);
    const auto current = std::ranges::find(m_wordLanguages, m_dictionaries.language(), &Language::code);
    setChoices(m_ui->wordLanguage, wordLanguages, current - m_wordLanguages.begin());
}

void SettingsDialog::showButtons()
{
    const std::optional<GameKind> game = shownGame();
    m_ui->muted->setEnabled(m_ui->animations->isChecked());
    m_ui->volume->setEnabled(m_ui->animations->isChecked() && !m_ui->muted->isChecked());
    m_ui->playButton->setVisible(game.has_value());
    (game ? m_ui->playButton : m_ui->doneButton)->setDefault(true);
    setAccent(this, game ? uiOf(*game).accent() : Accent::Cool);
}

void SettingsDialog::keep()
{
    Preferences values = m_preferences.values();
    values.volume = m_ui->volume->value();
    values.muted = m_ui->muted->isChecked();
    values.theme = chosen<ThemeChoice>(m_ui->theme);
    values.language = m_languageCodes[m_ui->language->currentIndex()];
    // A size that only a larger screen can show stays until another is chosen.
    if (sender() == m_ui->textSize)
        values.textPercent = smallestPercent + textStep * m_ui->textSize->currentIndex();
    values.aiPace = chosen<AiPace>(m_ui->pace);
    values.animations = m_ui->animations->isChecked();
    m_preferences.set(values);
    showButtons();
}

} // namespace wordring
