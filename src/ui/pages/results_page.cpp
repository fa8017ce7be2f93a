#include "ui/pages/results_page.h"

#include "game/new_game.h"
#include "records/class_report.h"
#include "rules/game_code.h"
#include "rules/practice.h"
#include "system/files.h"
#include "system/when_ready.h"
#include "ui/daily/daily_text.h"
#include "ui/dialogs/run_dialog.h"
#include "ui/text/game_summary.h"
#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/input_guard.h"
#include "ui_coach_card.h"
#include "ui_results_page.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QKeyEvent>

namespace wordring {

ResultsPage::ResultsPage(GameStore& store, PreferenceFile& preferences, QWidget* parent)
    : Page(parent), m_ui(std::make_unique<Ui::ResultsPage>()), m_store(store), m_preferences(preferences)
{
    m_ui->setupUi(this);
    setFocusTarget(m_ui->againButton);
    connect(m_ui->againButton, &QPushButton::clicked, this, &ResultsPage::takeMainChoice);
    connect(m_ui->pictureButton, &QPushButton::clicked, this, &ResultsPage::savePicture);
    connect(m_ui->namePrompt, &Banner::shownChanged, m_ui->againButton, qOverload<>(&QWidget::setFocus));
    connect(&m_countdown, &Timer::timeout, this, &ResultsPage::showChoices);
    connect(&store, &GameStore::playerRenamed, this, [this](const Player& before, const Player& now) {
        renameIn(m_record.players, before, now);
        m_series.rename(before.name, now.name);
        retranslate();
    });
    connect(m_ui->nextLevelButton, &QPushButton::clicked, this, [this] {
        if (const std::optional<Level> level = offeredLevel())
            emit levelWanted(*level);
    });
    connect(m_ui->homeButton, &QPushButton::clicked, this, &ResultsPage::homeWanted);
    connect(m_ui->leaderboardButton, &QPushButton::clicked, this, &ResultsPage::leaderboardWanted);
    connect(m_ui->reportButton, &QPushButton::clicked, this, &ResultsPage::reportWanted);
    connect(m_ui->reviewButton, &QPushButton::clicked, this, [this] { emit reviewWanted(m_record); });
    connect(m_ui->table, &WordListView::wordChosen, m_ui->side, &WordPanel::define);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_daily ? DailyText::shared(m_record, *m_daily)
                                                      : GameSummary::spoilerFree(m_record));
        m_ui->copyButton->setText(tr("Copied"));
    });
}

ResultsPage::~ResultsPage() = default;

void ResultsPage::setGame(GameRecord record, Dictionary dictionary, const Series& series)
{
    InputGuard::dropTypeAhead(this, afterOwnMove);
    m_record = std::move(record);
    m_dictionary = std::move(dictionary);
    m_series = series;
    m_personalBests.clear();
    m_ratedGames.clear();
    m_daily.reset();
    m_coaching.cancel();
    m_ui->reportButton->setVisible(hasClassReport(m_record));
    m_ui->namePrompt->dismiss();
    m_ui->side->reset(m_dictionary);
    setAccent(this, uiOf(m_record.kind()).accent());
    retranslate();
    if (!offerOption())
        askForName();
    load();
}

void ResultsPage::load()
{
    const auto forThisGame = [this](auto keep) {
        return [this, keep, id = m_record.id](const auto& answer) {
            if (id == m_record.id)
                keep(answer);
        };
    };
    const std::optional<int> own = GameSummary::ownSeat(m_record);
    if (own && soleOpponent(m_record.players)) {
        whenReady(m_store.ratedGames(m_record.kind(), m_record.players[*own]), this,
                  forThisGame(
                      [this](const std::vector<RatedGame>& games) { m_ratedGames = ratedLike(games, m_record.play); }));
    }
    if (own && dailyDate().isValid()) {
        whenReady(m_store.daily(dailyDate(), m_record.players[*own], m_record.dictionary.language), this,
                  forThisGame([this](const DailyStatus& status) { m_daily = status; }));
    }
    // The store answers in order, so this comes last.
    whenReady(m_store.personalBests(m_record.id), this, forThisGame([this](const std::vector<int>& seats) {
                  m_personalBests = seats;
                  showRating();
                  showStanding();
                  showChoices();
                  greet();
              }));
}

void ResultsPage::greet()
{
    if (!isVisible() || std::exchange(m_greeted, m_record.id) == m_record.id)
        return;
    announce(this, QStringList{m_ui->outcome->text(), m_ui->rating->text(), m_ui->standing->text(),
                               m_ui->series->text(), m_ui->question->text()}
                       .join(' '));
    const std::vector<int> scores = m_record.scores();
    bool won = false;
    for (int seat = 0; seat < m_record.seats() && m_record.seats() > 1; ++seat)
        won |= m_record.players[seat].isLocalHuman() && scores[seat] > rivalScore(seat, scores);
    if (m_record.ending != Ending::Quit && (won || !m_personalBests.empty()))
        emit cheered({Cheer::Kind::Triumph});
}

bool ResultsPage::offerOption()
{
    const Profile& player = m_preferences.values().player;
    const std::optional<int> own = GameSummary::ownSeat(m_record);
    if (!own || player.offeredFresh || !isSamePerson(m_record.players[*own], player.asPlayer()) ||
        std::ranges::any_of(m_record.players, &Player::remote))
        return false;
    const std::optional<OptionOffer> offer = uiOf(m_record.kind()).offer(m_record, *own, *m_dictionary.lexicon);
    if (!offer)
        return false;
    m_ui->namePrompt->ask(offer->sentence, offer->button, [this, settings = offer->settings] {
        m_preferences.edit([&](Preferences& kept) { kept.setups[kindOf(settings)].play = settings; });
        emit playWanted(kindOf(settings));
    });
    m_preferences.edit([](Preferences& kept) { kept.player.offeredFresh = true; });
    return true;
}

void ResultsPage::askForName()
{
    const Preferences& values = m_preferences.values();
    const std::optional<int> own = GameSummary::ownSeat(m_record);
    if (!isUnnamed(values.player.name) || values.askedForName || m_record.ending == Ending::Quit || !own ||
        !isSamePerson(m_record.players[*own], values.player.asPlayer()))
        return;
    m_ui->namePrompt->ask(tr("Who is playing? With a name, your scores and streak stay your own."), tr("Add my name"),
                          [this] { emit nameWanted(); });
    m_preferences.edit([](Preferences& kept) { kept.askedForName = true; });
}

QDate ResultsPage::dailyDate() const
{
    return QDate::fromString(QString::fromStdString(m_record.daily), Qt::ISODate);
}

void ResultsPage::showChoices()
{
    m_ui->countdown->setVisible(m_daily.has_value());
    if (!m_daily) {
        m_countdown.stop();
        m_ui->question->setText(tr("Play again?"));
        m_ui->againButton->setText(tr("Play again (Y)"));
        return;
    }
    const QDateTime now = QDateTime::currentDateTime();
    const std::optional<GameKind> next = m_daily->nextOpen();
    QStringList notes;
    for (const GameKind kind : valuesOf<GameKind>()) {
        if (kind != m_record.kind() && m_daily->isDone(kind))
            notes << uiOf(kind).name() + " · " + DailyText::status(kind, *m_daily);
    }
    notes << DailyText::countdown(now);
    m_ui->question->setText(DailyText::streak(m_daily->streak(now.date())));
    m_ui->countdown->setText(notes.join('\n'));
    //: %1 is a game's name.
    m_ui->againButton->setText(next ? tr("Daily %1 (Y)").arg(uiOf(*next).name()) : tr("Copy result"));
    m_ui->copyButton->setVisible(next.has_value());
    if (isVisible())
        m_countdown.start(DailyText::countdownLasts(now));
}

void ResultsPage::takeMainChoice()
{
    if (!m_daily)
        return emit playAgainWanted();
    if (const std::optional<GameKind> next = m_daily->nextOpen())
        return emit dailyWanted(*next, dailyDate());
    m_ui->copyButton->click();
    m_ui->againButton->setText(m_ui->copyButton->text());
}

void ResultsPage::savePicture()
{
    // The table may start a rematch while the dialog is open.
    const GameRecord record = m_record;
    const QString name = "wordring-" + QDate::currentDate().toString(Qt::ISODate);
    const QString path = FileDialogs::chooseNewFile(this, tr("Save the picture"), name, tr("Pictures"), "png");
    if (path.isEmpty())
        return;
    const auto save = [record, path] {
        QBuffer png;
        uiOf(record.kind()).drawResult(record).save(&png, "PNG");
        return png.data().isEmpty() ? Problem{tr("This game is too long for one picture.")}
                                    : writeWholeFile(path, png.data());
    };
    whenReady(QtConcurrent::run(save), this, [this, path](const Outcome<void>& saved) {
        emit notice(saved ? tr("The picture is saved as %1.").arg(QDir::toNativeSeparators(path))
                          : saved.error().message);
    });
}

WordListView* ResultsPage::words() const
{
    auto* picture = qobject_cast<WordListView*>(m_picture);
    return picture ? picture : m_ui->side->list();
}

void ResultsPage::keyPressEvent(QKeyEvent* event)
{
    const QString letter = event->text().toLower();
    //: The key for "Play again": the letter in brackets on that button, in lower case. Y always works too.
    if (letter == "y" || letter == tr("y")) {
        // The rest of "yes" is no word for the next game.
        InputGuard::dropTypeAhead(this, afterOwnMove / 2);
        takeMainChoice();
    } else if (letter == "n" || event->matches(QKeySequence::Cancel)) {
        emit homeWanted();
    } else {
        Page::keyPressEvent(event);
    }
}

void ResultsPage::retranslate()
{
    m_ui->retranslateUi(this);
    if (!m_dictionary.lexicon)
        return;
    m_ui->setup->setText(GameSummary::title(m_record) + " · " + GameSummary::setup(m_record));
    m_ui->series->setText(GameSummary::series(m_record, m_series));
    m_ui->series->setVisible(!m_ui->series->text().isEmpty());
    m_ui->pictureButton->setVisible(uiOf(m_record.kind()).drawsResult());
    m_ui->outcome->setText(GameSummary::outcome(m_record));
    m_ui->copyButton->setText(tr("Copy result"));
    m_ui->copyButton->show();
    m_ui->code->setText(tr("Game code: %1").arg(QString::fromStdString(gameCode(m_record))));
    delete m_picture;
    m_ui->table->setRows({});
    m_picture = uiOf(m_record.kind()).showResult(m_record, *m_dictionary.lexicon, *m_ui->table, *m_ui->side);
    if (m_picture) {
        m_ui->picture->addWidget(m_picture);
        m_picture->show();
    }
    showListWords();
    m_ui->table->setVisible(!m_ui->table->rows().empty());
    m_ui->summaryColumn->setStretch(0, m_picture ? 3 : 0);
    showCoach({});
    if (m_record.seats() > 1 && hasWordsToOffer(*m_dictionary.lexicon)) {
        m_coaching.start([record = m_record, lexicon = m_dictionary.lexicon](
                             const std::stop_token& /*stop*/) { return uiOf(record.kind()).coach(record, *lexicon); },
                         [this](const Outcome<std::vector<CoachCard>>& cards) {
                             showCoach(cards ? *cards : std::vector<CoachCard>());
                         });
    }
    showRating();
    showStanding();
    showChoices();
}

void ResultsPage::showListWords()
{
    const DictionaryRef& list = m_dictionary.ref;
    if (list.isBuiltIn() || (list.isOnlyList() && m_dictionary.lexicon->size() > maxShortListWords))
        return;
    const auto [found, missed] = listResultHere(m_record, *m_dictionary.lexicon);
    std::vector<WordRow> rows = m_ui->side->list()->rows();
    if (m_record.seats() == 1) {
        // They matter more than the last round, whose summary has been seen.
        rows.clear();
        m_ui->side->reset(m_dictionary);
        m_ui->side->setCaption(tr("LIST WORDS"),
                               tr("%1 of %2 found").arg(found.size()).arg(found.size() + missed.size()));
    } else if (!found.empty() || !missed.empty()) {
        rows.push_back(WordRow::heading(tr("LIST WORDS")));
    }
    for (const Word& word : found) {
        rows.push_back(WordRow::of(word, *m_dictionary.lexicon));
        rows.back().symbol = Symbol::Check;
        rows.back().tone = Tone::Good;
    }
    if (!missed.empty())
        rows.push_back(WordRow::heading(list.isPractice() ? tr("These will come back soon") : tr("Missed")));
    for (const Word& word : missed)
        rows.push_back(WordRow::of(word, *m_dictionary.lexicon));
    m_ui->side->list()->setRows(std::move(rows));
}

std::optional<Level> ResultsPage::offeredLevel() const
{
    const std::optional<Level> level = soleOpponent(m_record.players);
    const std::optional<int> own = GameSummary::ownSeat(m_record);
    if (!level || !own || m_record.ending == Ending::Quit || !m_record.daily.empty())
        return std::nullopt;
    const std::vector<int> scores = m_record.scores();
    const int lead = scores[*own] - scores[1 - *own];
    const int played = static_cast<int>(*level);
    const int suggested = m_ratedGames.empty() ? played : static_cast<int>(suggestedLevel(m_ratedGames));
    const int next = lead > 0   ? std::max(played + 1, suggested)
                     : lead < 0 ? std::min(played - 1, suggested)
                                : suggested;
    return next == played ? std::nullopt : levelFromKey(std::to_string(next));
}

void ResultsPage::showRating()
{
    const std::optional<Level> offered = offeredLevel();
    m_ui->nextLevelButton->setVisible(offered.has_value());
    //: %1 is the name of a level.
    m_ui->nextLevelButton->setText(tr("Try %1").arg(Wording::level(offered)));

    m_ui->rating->setVisible(isRated());
    m_ui->rating->clear();
    if (!isRated())
        return;
    const std::vector<int> course = ratingCourse(m_ratedGames);
    const int change = course.size() > 1 ? course.back() - course.end()[-2] : 0;
    const QString rating = Wording::rating(m_ratedGames);
    //: %1 is a rating, such as "Rating 612".
    m_ui->rating->setText(
        change == 0 ? rating : (change > 0 ? tr("%1, up %2") : tr("%1, down %2")).arg(rating).arg(std::abs(change)));
}

void ResultsPage::showCoach(const std::vector<CoachCard>& cards)
{
    qDeleteAll(std::exchange(m_coachCards, {}));
    for (const CoachCard& card : cards) {
        auto* frame = new QFrame(this);
        Ui::CoachCard form;
        form.setupUi(frame);
        form.momentTitle->setText(card.title);
        setTone(form.momentTitle, card.entry ? Tone::Accent : Tone::Good);
        form.momentSentence->setText(card.sentence);
        form.momentAside->setText(card.aside);
        form.retryButton->setVisible(card.entry.has_value());
        form.retryButton->setAccessibleDescription(card.title + ". " + card.sentence + ' ' + card.aside);
        connect(form.retryButton, &QPushButton::clicked, this,
                [this, entry = card.entry.value_or(0)] { emit retryWanted(m_record, entry); });
        m_ui->coachCards->addWidget(m_coachCards.emplace_back(frame), 1);
        zoomLayouts(frame);
        frame->show();
    }
}

bool ResultsPage::isRated() const
{
    return !m_ratedGames.empty() && m_ratedGames.back().endedAt == m_record.endedAt;
}

bool ResultsPage::beatsNewLevel() const
{
    const auto beatsThisLevel = [this](const RatedGame& game) {
        return game.level == m_ratedGames.back().level && game.isWon();
    };
    return isRated() && m_ratedGames.back().isWon() && std::ranges::count_if(m_ratedGames, beatsThisLevel) == 1;
}

void ResultsPage::showStanding()
{
    QStringList lines;
    if (beatsNewLevel())
        lines << tr("Your first win against %1!").arg(Wording::level(m_ratedGames.back().level));
    for (const int seat : m_personalBests) {
        lines << (seat == GameSummary::ownSeat(m_record)
                      ? tr("New personal best!")
                      : tr("New personal best for %1!").arg(Wording::isolated(Wording::name(m_record.players[seat]))));
    }
    lines.resize(std::min<qsizetype>(lines.size(), 2));
    const bool praises = m_record.isRanked() && !lines.isEmpty();
    lines << GameSummary::whyUnrated(m_record);
    //: %1 says why the game is unranked.
    const QString unranked =
        isRated() ? tr("%1. Rated as a loss.").arg(Wording::unranked(m_record)) : Wording::unranked(m_record);
    m_ui->standing->setText(m_record.isRanked() ? lines.join(' ').trimmed() : unranked);
    m_ui->standing->setVisible(!m_ui->standing->text().isEmpty());
    setTone(m_ui->standing, praises ? Tone::Good : Tone::Muted);
}

} // namespace wordring
