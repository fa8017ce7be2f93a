#include "net/rig.h"
#include "rules/forger/rack_solver.h"
#include "support/lexicons.h"
#include "wordlists/word_list_import.h"

#include <QJsonDocument>
#include <QProcess>

namespace wordring::test {

class RaceTest : public QObject {
    Q_OBJECT

    struct Racer : Wire {
        Racer(const net::Invitation& invitation, const QString& name, const QString& token = {},
              const QString& code = tableCode)
            : Wire(invitation)
        {
            games = QJsonArray{"forger"};
            connect(socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) { heard += text; });
            hello(name, token, code);
        }

        QString heard;
    };

    static GameRecord race(std::vector<Player> players, ForgerSettings settings = {.rounds = 3, .submissions = 1})
    {
        return {.players = std::move(players), .play = ForgerPlay{settings}};
    }

    static bool reachesRound(const App& app, std::size_t round)
    {
        return eventually([&] { return app.game().record().entryCount() == round; });
    }

private slots:
    void thirtyTwoGetInFromOneAddressThoughSomeMistype()
    {
        App teacher;
        const net::Invitation invitation = teacher.host(race({guestSeat, guestSeat}, {.rounds = 1, .submissions = 1}));
        teacher.hosted().host().growWithGuests();
        for (int slip = 0; slip < 44; ++slip)
            QCOMPARE(Racer(invitation, "Slip", {}, slip < 32 ? "LAST-CODE" : QString::number(slip)).byeReason(),
                     "wrong-code");
        std::deque<Racer> pupils;
        while (pupils.size() < 32)
            pupils.emplace_back(invitation, "Sam");
        QVERIFY(eventually([&] { return teacher.table->view().seats.size() == 32; }));
        QCOMPARE(Racer(invitation, "One more").byeReason(), "table-full");
        teacher.hosted().start();
        for (Racer& pupil : pupils)
            pupil.move(pupil.next("turn")["turn"].toInt(), QString(64, 'x'));
        QVERIFY(eventually([&] { return teacher.game().record().isOver(); }));
        QCOMPARE(teacher.stored().as<ForgerPlay>().played[0].submissions.at(31).word.size(),
                 std::size_t{net::maxRaceWordLength});
        QCOMPARE((*awaited(teacher.session->store().history()))->rows.size(), 32U);
    }

    void aClassSpellsAndTheNextRaceRemembers()
    {
        App teacher;
        const Dictionary list =
            compileWordList({{"uncharacteristically", "not like you"}, {"rhythm", "a beat"}, {"island", "land at sea"}},
                            "Week", *fullLexicon());
        GameRecord setup = race({guestSeat, guestSeat}, {.rounds = 1, .mode = ForgerMode::Spelling});
        setup.dictionary = list.ref;
        setup.dictionary.use = ListUse::Spelling;
        std::vector<Word> asked;
        for (int day = 0; day < 4; ++day) {
            teacher.session->dictionaries().add(list);
            const net::Invitation invitation = teacher.host(setup);
            Racer ann(invitation, "Ann");
            ann.next("welcome");
            Racer ben(invitation, "Ben");
            ben.next("welcome");
            awaited(teacher.session->store().unfinished());
            teacher.hosted().start();
            const QJsonObject turn = ann.next("turn");
            const Word word = asked.emplace_back(teacher.game().record().as<ForgerPlay>().played[0].listWord);
            QCOMPARE(turn["boxes"].toString(), QString(std::ssize(word), '_'));
            ben.socket->abort();
            QVERIFY(eventually([&] { return teacher.table->view().seats[1].presence == net::Presence::Away; }));
            ann.move(0, lettersText(word.substr(1)));
            QCOMPARE(ann.next("moved")["points"], 0);
            QVERIFY(!ann.heard.contains(lettersText(word)));
            ann.move(1, day == 1 ? QString() : lettersText(word));
            QCOMPARE(ann.next("moved")["points"], day == 1 ? 0 : 6);
            teacher.hosted().host().endRound();
            QVERIFY(eventually([&] { return teacher.game().record().isOver(); }));
            QCOMPARE(teacher.stored().as<ForgerPlay>().played[0].away, std::set{1});
            teacher.exit();
            teacher.launch();
        }
        QCOMPARE(std::set(asked.begin(), asked.end()).size(), 3U);
        QCOMPARE(asked[3], asked[1]);
    }

    void nothingHiddenIsInTheBytesThatASeatIsSent()
    {
        App ann;
        Dictionary list = compileWordList({{"zorblax", "our mascot"}, {"quuxing", "a dance"}}, "Week", *fullLexicon());
        ann.session->dictionaries().add(list);
        GameRecord setup = race({{"Ann"}, guestSeat}, {.rounds = 2, .submissions = 2});
        setup.dictionary = list.ref;
        setup.dictionary.use = ListUse::Practice;
        Racer bot(ann.host(setup), "Bot");
        bot.next("table");
        ann.hosted().start();
        QCOMPARE(bot.next("turn").value("clue")["length"], 7);
        const std::string sought = utf8Of(ann.game().record().as<ForgerPlay>().played[0].listWord);
        QVERIFY(ann.play({.word = sought}));
        bot.move(0, "zz");
        QCOMPARE(bot.next("turn")["scores"].toArray(), QJsonArray({0, 0}));
        bot.next("waiting");
        for (const char* secret : {"zorblax", "quuxing", "seed", "plan"})
            QVERIFY2(!bot.heard.contains(secret), secret);
        QVERIFY(!bot.heard.contains(QString::number(static_cast<qulonglong>(ann.game().record().seed.value()))));

        // Asking for a meaning tells nothing about a word that is still to be played.
        const auto sensesOf = [&](const std::string& word) {
            bot.send({{"type", "define"}, {"word", word.c_str()}});
            return bot.next("meaning")["senses"].toArray().size();
        };
        QCOMPARE(sensesOf(sought) + sensesOf("box"), 0);
        bot.move(1, "");
        QVERIFY(ann.play() && reachesRound(ann, 2));
        QCOMPARE(sensesOf(sought), 1);
        QVERIFY(!bot.heard.contains(sought == "zorblax" ? "quuxing" : "zorblax"));
    }

    void aSeatThatIsAwayIsWaitedForOnceAndCanComeBack()
    {
        ManualClock time;
        App ann;
        const net::Invitation invitation = ann.host(race({{"Ann"}, guestSeat}, {.rounds = 4, .submissions = 1}));
        auto bot = std::make_unique<Racer>(invitation, "Bot");
        const QString token = bot->next("welcome")["token"].toString();
        ann.hosted().start();
        bot.reset();
        QVERIFY(eventually([&] { return ann.table->view().seats[1].presence == net::Presence::Away; }));
        const auto finishRound = [&](std::chrono::milliseconds wait) {
            QVERIFY(ann.play() && eventually([&] { return !ann.isToMove(); }));
            time.advance(wait);
        };
        finishRound(racePatience - 1ms);
        awaited(ann.session->store().unfinished());
        QCoreApplication::processEvents();
        QCOMPARE(ann.game().record().entryCount(), 1U);
        time.advance(1ms);
        QVERIFY(reachesRound(ann, 2));
        finishRound(1ms);
        QVERIFY(reachesRound(ann, 3));

        bot = std::make_unique<Racer>(invitation, "Bot", token);
        QCOMPARE(bot->next("turn")["turn"], 2);
        finishRound(1h);
        bot->move(2, "zz");
        QCOMPARE(bot->next("moved")["points"], -penaltyPoints);
    }

    void aLatecomerPlaysFromTheNextRoundAndAloneIsUnranked()
    {
        App ann;
        App bob;
        App cat;
        const net::Invitation invitation = ann.host(race({{"Ann"}, guestSeat}));
        QVERIFY(bob.join(invitation, "Bob"));
        ann.hosted().start();
        QVERIFY(cat.join(invitation, "Cat") && eventually([&] { return cat.table->game(); }));
        QVERIFY(!cat.isToMove());
        QVERIFY(ann.play() && bob.play() && reachesRound(ann, 2));
        ann.exit();
        ann.resume();
        QVERIFY(cat.play({.word = "zz"}) && playOut({&ann, &bob, &cat}));
        QCOMPARE(ann.stored().as<ForgerPlay>().played[1].of(2).submissions.size(), 1U);
        QVERIFY(bob.stored().isRanked() && !cat.stored().isRanked());
        for (const auto history = awaited(ann.session->store().history()); const ResultRow& row : (*history)->rows)
            QCOMPARE(row.marks.ranked(), row.seat != 2);

        // The host alone starts the next race, and one who came after the end is in it.
        Racer dan(invitation, "Dan");
        dan.next("table");
        ann.table->wishRematch();
        QCOMPARE(dan.next("game").value("record")["players"].toArray().size(), 4);
        QVERIFY(eventually([&] { return cat.isToMove() && cat.game().record().unranked.empty(); }));
    }

    void theHostRemovesAGuestAndLocksTheTable()
    {
        App ann;
        const net::Invitation invitation = ann.host(race({{"Ann"}, guestSeat}));
        Racer pest(invitation, "Pest");
        const QString token = pest.next("welcome")["token"].toString();
        ann.hosted().start();
        ann.hosted().host().removeGuest(1);
        ann.hosted().host().setLocked(true);
        QCOMPARE(pest.byeReason(), "removed");
        QCOMPARE(Racer(invitation, "Pest", token).byeReason(), "unknown-seat");
        QCOMPARE(Racer(invitation, "Pest").byeReason(), "table-full");
        ann.exit();
        ann.resume();
        QCOMPARE(Racer(invitation, "Pest", token).byeReason(), "unknown-seat");
        QCOMPARE(Racer(invitation, "Pest").byeReason(), "table-full");
        ann.hosted().host().setLocked(false);
        QCOMPARE(Racer(invitation, "Friend").next("table")["you"], 2);
    }

    void aPhoneThatSleepsInTheLobbyKeepsItsSeat()
    {
        App ann;
        const net::Invitation invitation = ann.host(race({{"Ann"}, guestSeat}));
        ann.hosted().host().growWithGuests();
        const QString token = Racer(invitation, "Bob").next("welcome")["token"].toString();
        QVERIFY(eventually([&] { return ann.table->view().seats[1].presence == net::Presence::Away; }));
        ann.hosted().start();
        QCOMPARE(Racer(invitation, "Bob", token).next("game")["you"], 1);
    }

    void offensiveNamesAreMaskedAndOthersAreLeftAlone()
    {
        const NameMask mask(fullLexicon());
        QCOMPARE(mask.masked("Big Sh1t"), "Big ••••");
        QVERIFY(!mask.masked("MrShit99").contains("Shit"));
        QCOMPARE(mask.masked("xxshitxx"), "••••••••");
        QCOMPARE(mask.masked("s h i t"), "•••••••");
        for (const QString name :
             {"Ifuckyou", "Youbitchyou", "Myshithead", "Shi T", "Fu Ck you", "f.u.c.k off", "Dic K", "fuc\u200Dk",
              "ｆｕｃｋ", "fuсk", "Cun Tface", "Bigdick", "suckmyc0ck", "Hitler", "Dipshit", "Ohshit", "myshithead"})
            QVERIFY2(mask.masked(name).startsWith(u'•'), qPrintable(name));
        for (const QString name :
             {"Cassie",        "Scunthorpe",     "Chloé 7",    "Анна",        "Mr Hancock", "Yoshito",
              "<b>x</b>",      "Ana L",          "Anu S.",     "Akshita",     "Takeshita",  "Satoshi T",
              "Thomas Luther", "Chris Hitchens", "Nancy",      "Harshit",     "rakshit",    "harshita",
              "Shital Rao",    "Harshit K",      "Om Dikshit", "Amy Dickson", "Peniston",   "Whitler"})
            QCOMPARE(mask.masked(name), name);
        App ann;
        QCOMPARE(Racer(ann.host(race({{"Ann"}, guestSeat})), "shit").next("table")["seats"][1]["name"], "••••");
    }

    void allWordsFillsAWindowsBlanksAndHidesTheRest()
    {
        App ann;
        App bob;
        const net::Invitation invitation =
            ann.host(race({{"Ann"}, guestSeat, guestSeat}, {.rounds = 2, .mode = ForgerMode::AllWords}));
        QVERIFY(bob.join(invitation, "Bob"));
        Racer bot(invitation, "Bot");
        QCOMPARE(bot.next("table")["allWords"], true);
        ann.hosted().host().setRevealTime(60s);
        ann.hosted().start();
        bot.next("turn");
        const std::vector<Answer> blanks = ann.game().record().as<ForgerPlay>().played[0].answers;
        QVERIFY(bob.play({.word = "qq"}) && bob.play({.word = blanks.back().word}));
        QTRY_COMPARE(bob.game().record().as<ForgerPlay>().played[0].answers.back().word, blanks.back().word);
        QTRY_COMPARE(bob.game().triesUsed(), (std::vector{0, 1, 0}));
        const QString longest = lettersText(blanks.back().word);
        QVERIFY(!bot.heard.contains('"' + longest + '"'));

        ann.hosted().host().endRound();
        QVERIFY(bot.next("game")["record"].toObject()["played"][0]["blanks"].toArray().contains(longest));
        QVERIFY(eventually([&] { return bob.game().isRevealing(); }));
    }

    void serveHostsARace()
    {
        QProcess serve;
        serve.start(PROGRAMS_DIR "/wordring-cli", {"serve", "--game", "forger", "--seats", "guest,3", "--rounds", "1",
                                                   "--submissions", "1", "--code", tableCode});
        QVERIFY(eventually([&] { return serve.canReadLine(); }));
        Racer bot(*net::Invitation::parse(serve.readLine()), "Bot");
        const std::string word =
            utf8Of(solveRack(bot.next("turn")["rack"].toString().toStdString(), *fullLexicon()).front().word);
        bot.move(0, word.c_str());
        QVERIFY(eventually([&] { return serve.state() == QProcess::NotRunning; }));
        QCOMPARE(QJsonDocument::fromJson(serve.readAll())["scores"][0], forgerPoints(word.size()));
    }
};

WORDRING_TEST(RaceTest)

} // namespace wordring::test

#include "race_test.moc"
