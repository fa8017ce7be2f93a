#include "game/household.h"
#include "net/guest_session.h"
#include "net/host_session.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "ui/network/lobby_dialog.h"
#include "ui/network/network_dialog.h"
#include "ui/tiles/tile_button.h"
#include "ui/widgets/word_list_view.h"
#include "ui/window/main_window.h"
#include "ui/wrestle/chain_view.h"
#include "ui/wrestle/staircase.h"
#include "ui/wrestle/wrestle_review.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace wordring;

/// A real window at one end of a table on loopback, and a session without widgets at the other.
class NetworkWindowTest : public QObject {
    Q_OBJECT

    struct Machine {
        Machine() { session.preferences().set({.animations = false, .aiPace = AiPace::Instant}); }
        LiveGame* game() const { return session.game(); }
        bool isToMove() const
        {
            return game() && !game()->record().isOver() &&
                   game()->record().players[positionOf(game()->record()).seatToMove()].isLocalHuman();
        }

        QTemporaryDir folder;
        GameSession session{{test::fullLexicon()}, UserFolders::locate(folder.path())};
    };

    std::unique_ptr<Machine> m_here;
    std::unique_ptr<Machine> m_there;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<net::HostSession> m_host;
    std::unique_ptr<net::GuestSession> m_guest;
    net::Invitation m_invitation;

    /// The visible child of that name.
    template <typename Widget>
    static Widget* shown(const QWidget* parent, const char* name)
    {
        for (Widget* widget : parent->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    static QString textOf(const QWidget* parent, const char* name)
    {
        const auto* label = shown<QLabel>(parent, name);
        return label ? label->text().remove(QChar(0x2068)).remove(QChar(0x2069)) : QString();
    }

    static bool press(const QWidget* parent, const char* name)
    {
        const auto isReady = [&] {
            return shown<QPushButton>(parent, name) && shown<QPushButton>(parent, name)->isEnabled();
        };
        if (!QTest::qWaitFor(isReady))
            return false;
        shown<QPushButton>(parent, name)->click();
        return true;
    }

    /// False if the seat's menu doesn't offer that.
    static bool choose(LobbySeat* seat, const QString& choice)
    {
        seat->click();
        const std::unique_ptr<QMenu> menu(seat->window()->findChild<QMenu*>("seatMenu"));
        for (QAction* action : menu->findChildren<QAction*>()) {
            if (action->text() == choice && action->isEnabled()) {
                action->trigger();
                return true;
            }
        }
        return false;
    }

    /// Runs `use` inside the next modal dialog of that class, and closes the dialog if `use` doesn't.
    template <typename Dialog>
    void whenOpen(std::function<void(QDialog*)> use)
    {
        auto* poll = new QTimer(m_window.get());
        connect(poll, &QTimer::timeout, this, [poll, use = std::move(use)] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll->stop();
                // First of all, so that not even a failing test can listen anywhere else.
                if (auto* address = shown<QComboBox>(dialog, "address"))
                    address->setCurrentIndex(address->findData("127.0.0.1"));
                use(dialog);
                if (dialog->isVisible())
                    dialog->reject();
            }
        });
        poll->start(5);
    }

    void playOverNetwork() { m_window->findChild<QAction*>("networkAction")->trigger(); }
    QString news() const { return textOf(m_window.get(), "news"); }

    static void openOnLoopback(QDialog* dialog, int port)
    {
        QCOMPARE(shown<QComboBox>(dialog, "address")->currentText(), "This computer only");
        shown<QSpinBox>(dialog, "port")->setValue(port);
        QVERIFY(press(dialog, "hostButton"));
    }

    static void joinWith(QDialog* dialog, const QString& line)
    {
        auto* field = shown<QLineEdit>(dialog, "line");
        field->setText(line);
        field->setFocus();
        QTest::keyClick(field, Qt::Key_Return);
    }

    void typeWord(const char* word)
    {
        QTRY_VERIFY(m_here->isToMove());
        QWidget* input = m_window->focusWidget();
        QTest::keyClicks(input, word);
        QTest::keyClick(input, Qt::Key_Return);
    }

    void answer(const char* word)
    {
        QTRY_VERIFY(m_there->isToMove());
        QVERIFY(m_there->game()->submit(positionOf(m_there->game()->record()).seatToMove(), {.word = word}));
    }

    /// The window hosts one round from "hologram", and starts.
    void hostGame()
    {
        whenOpen<NetworkDialog>([](QDialog* dialog) {
            shown<QLineEdit>(dialog, "name")->setText("Ann");
            shown<QComboBox>(dialog, "game")->setCurrentText("Word Wrestle");
            openOnLoopback(dialog, 0);
        });
        whenOpen<LobbyDialog>([this](QDialog* lobby) {
            QVERIFY(!shown<QPushButton>(lobby, "startButton")->isEnabled());
            shown<QSpinBox>(lobby, "rounds")->setValue(1);
            shown<QComboBox>(lobby, "start")->setCurrentIndex(static_cast<int>(StartChoice::Typed));
            QTest::keyClicks(shown<QLineEdit>(lobby, "startWord"), "Holo-gram");
            QVERIFY(press(lobby, "copyButton"));
            m_invitation = *net::Invitation::parse(QGuiApplication::clipboard()->text());
            m_guest = std::make_unique<net::GuestSession>(m_there->session, m_invitation, "<b>Bob</b> %1");
            QVERIFY(press(lobby, "startButton"));
        });
        playOverNetwork();
        QTRY_VERIFY(m_here->game() && m_there->game());
    }

    void openTableThere(int rounds = 1)
    {
        m_host = std::make_unique<net::HostSession>(
            m_there->session, GameRecord{.players = {{.remote = true}, {"Ann"}},
                                         .play = WrestlePlay{{rounds, 0, StartChoice::Typed, "hologram"}}});
        QVERIFY(m_host->listen({.code = "CODE"}));
        m_invitation = m_host->invitation();
    }

    void joinGame(int rounds = 1)
    {
        openTableThere(rounds);
        whenOpen<NetworkDialog>([this](QDialog* dialog) {
            joinWith(dialog, m_invitation.line());
            QTRY_VERIFY(!dialog->isVisible());
        });
        whenOpen<LobbyDialog>([this](QDialog* lobby) {
            QCOMPARE(textOf(lobby, "status"), "Waiting for the host to start the game.");
            QVERIFY(!shown<QPushButton>(lobby, "startButton") && !shown<QPushButton>(lobby, "seatButton")->isEnabled());
            m_host->start();
            QTRY_VERIFY(!lobby->isVisible());
        });
        playOverNetwork();
        QVERIFY(m_here->game());
    }

    static bool isFree(const net::Invitation& place) { return QTcpServer().listen(place.address, place.port); }

private slots:
    void init()
    {
        m_here = std::make_unique<Machine>();
        m_there = std::make_unique<Machine>();
        m_window = std::make_unique<MainWindow>(m_here->session);
        m_window->showHome();
        m_window->show();
    }

    void cleanup()
    {
        m_window.reset();
        m_guest.reset();
        m_host.reset();
        m_here.reset();
        m_there.reset();
    }

    void aHostPlaysARematchAndStopsListening()
    {
        hostGame();
        typeWord("grammar");
        answer("married");
        QTRY_VERIFY(positionOf(m_there->game()->record()).finished());
        QCOMPARE(m_here->game()->record().scores(), (std::vector{16, 9}));
        m_guest->wishRematch();
        QTRY_COMPARE(news(), "<b>Bob</b> %1 wants a rematch.");
        QCOMPARE(shown<QLabel>(m_window.get(), "news")->textFormat(), Qt::PlainText);
        QVERIFY(press(m_window.get(), "againButton"));
        QTRY_VERIFY(m_there->isToMove());
        QCOMPARE(news(), QString());
        QVERIFY(!isFree(m_invitation));
        m_here->session.play(forgerKind);
        QVERIFY(isFree(m_invitation));
    }

    void aHostIsToldWhenPhonesCannotJoin()
    {
        whenOpen<NetworkDialog>([](QDialog* dialog) {
            const QString note = textOf(dialog, "hostNote");
            openOnLoopback(dialog, 0);
            QCOMPARE(note.contains("no network"), net::ownAddresses().empty());
        });
        QString note;
        whenOpen<LobbyDialog>([&](QDialog* lobby) {
            note = textOf(lobby, "pageNote");
            lobby->reject();
        });
        playOverNetwork();
        QTRY_VERIFY(!note.isEmpty());
        QVERIFY(note.startsWith("Phones can’t join"));
    }

    void aHostWaitsAndThenHandsTheSeatToAnAi()
    {
        hostGame();
        m_guest.reset();
        QTRY_VERIFY(news().endsWith("is away. They can rejoin at " + m_invitation.page()));
        QVERIFY(press(m_window.get(), "waitButton"));
        QVERIFY(news().startsWith("Waiting for") && !shown<QPushButton>(m_window.get(), "waitButton"));
        typeWord("grammar");
        QVERIFY(press(m_window.get(), "handButton"));
        QTRY_VERIFY(positionOf(m_here->game()->record()).finished());
    }

    void aHostAllowsAnAwaySeatWithOneClick()
    {
        hostGame();
        m_guest.reset();
        QTRY_VERIFY(news().contains("is away"));
        net::Guest phone(m_invitation, "<b>bob</b> %1");
        phone.join();
        QTRY_COMPARE(news(), "Someone asks to play on as <b>Bob</b> %1.");
        QVERIFY(press(m_window.get(), "allowButton"));
        QTRY_VERIFY(phone.game() && news().isEmpty());
    }

    void aRivalsCoarseWordIsMaskedOnTheBoardItsCardsAndInTheReview()
    {
        joinGame(2);
        typeWord("grammar");
        answer("arsehole");
        const auto chainTiles = [this] {
            QString letters;
            for (const auto& tile : shown<ChainView>(m_window.get(), "chain")->tiles())
                letters += tile->accessibleName().front();
            return letters;
        };
        QTRY_VERIFY2(chainTiles().contains("••") && !chainTiles().contains("hole"), qPrintable(chainTiles()));
        const auto allText = [this] {
            QStringList texts;
            for (const WordListView* list : m_window->findChildren<WordListView*>())
                std::ranges::transform(list->rows(), std::back_inserter(texts), &WordRow::text);
            for (const QLabel* label : m_window->findChildren<QLabel*>())
                texts << label->text();
            for (const QWidget* widget : m_window->findChildren<QWidget*>())
                texts << widget->accessibleName();
            return texts.join('\n');
        };
        QVERIFY(allText().contains("••••••••") && allText().contains("Remove Last Letter: …"));
        QVERIFY2(!allText().contains("seho"), qPrintable(allText()));

        // A card that takes a letter off the word doesn't uncover the rest.
        QVERIFY(m_here->game()->submit(0, {{Card::Remove}, "old"}));
        QTRY_VERIFY2(chainTiles().endsWith("•ld"), qPrintable(chainTiles()));
        const GameRecord record = m_here->game()->record();
        const Wrestle position = positionOf(record);
        const auto moves = WrestleText(*test::fullLexicon()).moves(position, record.players);
        QCOMPARE(stairsOf(position, moves, record.players, 20)[3].letters, "…•••ol");

        WrestleReview review(record, std::make_shared<WrestleAi>(test::fullLexicon()));
        const std::unique_ptr<QWidget> picture(review.makePicture());
        for (const bool isCoached : {false, true}) {
            review.setRunning(isCoached);
            QTRY_VERIFY(!review.isRunning());
            for (std::size_t entry = 0; entry < record.entryCount(); ++entry) {
                const auto [title, sentence, rows] = review.show(entry);
                QVERIFY2(!sentence.contains("arsehole"), qPrintable(sentence));
                QVERIFY(std::ranges::count(rows, QString("arsehole"), &WordRow::text) == 0);
            }
            QVERIFY2(picture->accessibleName().contains("•"), qPrintable(picture->accessibleName()));
        }
    }

    void aHostWhosePortIsTakenMovesItsTable()
    {
        hostGame();
        m_window->showHome();
        QTcpServer squatter;
        QVERIFY(squatter.listen(m_invitation.address, m_invitation.port));
        whenOpen<NetworkDialog>([](QDialog* dialog) {
            // The note would be gone if the dialog had offered another address than the former one.
            QVERIFY(textOf(dialog, "hostNote").contains("already in use"));
            openOnLoopback(dialog, 0);
        });
        QVERIFY(press(m_window.get(), "continueButton"));
        QTRY_VERIFY(news().contains("is away"));
        QVERIFY(press(m_window.get(), "copyButton"));
        m_guest.reset();
        m_there->session.close();
        m_guest = std::make_unique<net::GuestSession>(
            m_there->session, *net::Invitation::parse(QGuiApplication::clipboard()->text()), "<b>Bob</b> %1");
        typeWord("grammar");
        QTRY_VERIFY(m_there->isToMove());
    }

    void closingTheLobbyEndsListening()
    {
        whenOpen<NetworkDialog>([](QDialog* dialog) {
            shown<QComboBox>(dialog, "game")->setCurrentText("Word Wrestle");
            openOnLoopback(dialog, 0);
        });
        whenOpen<LobbyDialog>([this](QDialog* lobby) {
            m_invitation = *net::Invitation::parse(shown<QLineEdit>(lobby, "line")->text());
            QVERIFY(!isFree(m_invitation));
            for (int seats = 1; seats < maxSeats; ++seats)
                QVERIFY(press(lobby, "addButton"));
            QVERIFY(!shown<QPushButton>(lobby, "addButton")->isEnabled());
            const QList<LobbySeat*> seats = lobby->findChildren<LobbySeat*>();
            m_here->session.preferences().edit([](Preferences& values) { profileCalled(values, "Mum"); });
            QVERIFY(choose(seats[1], "Hard") && choose(seats[2], "Mum") && choose(seats[3], "Remove"));
            QCOMPARE(seats[1]->accessibleName() + ", " + seats[2]->accessibleName(), "Seat 2: Hard, Seat 3: Mum");
            QVERIFY(!choose(seats[3], "Mum"));
            QVERIFY(shown<QPushButton>(lobby, "addButton")->isEnabled() &&
                    !shown<QPushButton>(lobby, "startButton")->isEnabled());
        });
        playOverNetwork();
        QVERIFY(m_invitation.port != 0 && isFree(m_invitation));
    }

    void problemsWithJoiningAreShownInPlace()
    {
        openTableThere();
        whenOpen<NetworkDialog>([this](QDialog* dialog) {
            joinWith(dialog, "hello");
            QVERIFY(textOf(dialog, "joinNote").contains("not an invitation"));
            joinWith(dialog, m_invitation.line() + 'X');
            QTRY_VERIFY(textOf(dialog, "joinNote").contains("code is wrong"));
            m_host.reset();
            joinWith(dialog, m_invitation.line());
            QTRY_VERIFY(textOf(dialog, "joinNote").contains("No table answers"));
        });
        playOverNetwork();
        QVERIFY(!m_host && !m_here->game());
    }

    void aGuestContinuesFromTheHomePage()
    {
        joinGame();
        m_window->showHome();
        QTRY_VERIFY(m_host->view().seats[0].presence == net::Presence::Away);
        QVERIFY(press(m_window.get(), "continueButton"));
        typeWord("grammar");
        answer("married");
        QVERIFY(press(m_window.get(), "againButton"));
        QTRY_COMPARE(news(), "Waiting for Ann to agree to a rematch.");
        m_host.reset();
        QTRY_COMPARE(news(), "The host has closed the table.");
    }

    void aGuestIsToldThatTheHostIsAway()
    {
        joinGame();
        m_host.reset();
        QTRY_VERIFY(news().startsWith("The host has left"));
        typeWord("grammar");
        QVERIFY(news().endsWith("Your word will be sent as soon as possible."));
    }
};

WORDRING_TEST(NetworkWindowTest)
#include "network_test.moc"
