#include "storage/preference_file.h"
#include "store_checks.h"
#include "support/disk_faults.h"

namespace wordring::test {

class PreferenceFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString folder() const { return m_folder->path(); }
    QString file() const { return m_folder->filePath("settings.ini"); }

    /// From a copy of the file, since QSettings remembers what this process has set.
    Preferences onDisk() const
    {
        const QTemporaryDir copy;
        putBytes(copy.filePath("settings.ini"), bytesOf(file()));
        return PreferenceFile(copy.path()).values();
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void everyValueSurvives()
    {
        Profile bob{" B ", 0, PlayerId{2}, usualSetups()};
        bob.setups[wrestleKind].players = {{.name = "Ann, \"A\"", .id = PlayerId{1}}, {}};
        Preferences values{{"", 3, PlayerId{~0ULL}},
                           true,
                           {{"Ann, \"A\"", 7, PlayerId{1}}, bob},
                           ThemeChoice::HighContrast,
                           "de",
                           "es",
                           150,
                           false,
                           15,
                           true,
                           false,
                           AiPace::Instant,
                           {{forgerKind,
                             {.players = {Player{}},
                              .play = ForgerPlay{{LetterLevel::Easy, std::nullopt, 20, true, true, 45}},
                              .dictionary = {"0a", "a, b.txt"}}},
                            {wrestleKind,
                             {.players = {{"", Level::Expert}, {" B ", std::nullopt, true}, {}, {"", Level{5}}},
                              .play = WrestlePlay{{99, 600, StartChoice::Typed, "endless"}},
                              .dictionary = {"0b", "wörter.txt", "de", ListUse::Practice}}}},
                           QByteArray("\0\1\xff", 3)};
        for (const std::string& name : awkwardNames()) {
            values.player.name = QString::fromStdString(name);
            PreferenceFile(folder()).set(values);
            QCOMPARE(onDisk(), values);
        }
        values.player.name = QString("😀").repeated(maxNameLength);
        PreferenceFile(folder()).set(values);
        QCOMPARE(onDisk(), values);
        QCOMPARE(onDisk().others.at(1).setups.at(wrestleKind).players[0].id, PlayerId{1});
        PreferenceFile(folder()).set({});
        QVERIFY(!bytesOf(file()).contains("Ann"));
        QCOMPARE(onDisk(), Preferences());
    }

    void onlyAChangeIsSignalledOrWritten()
    {
        PreferenceFile preferences(folder());
        const QSignalSpy changed(&preferences, &PreferenceFile::changed);
        preferences.set({});
        QVERIFY(changed.isEmpty() && !QFile::exists(file()));
        preferences.set({.player = {"Ann"}});
        QCOMPARE(changed.size(), 1);
        QTRY_COMPARE(onDisk().player.name, "Ann");
    }

    void quickChangesReachTheDiskInOrder()
    {
        for (int round = 0; round < 10; ++round) {
            {
                PreferenceFile preferences(folder());
                for (const char* name : {"Ann", "Bob", "Cy", "Di", "Ed", "Zoe"})
                    preferences.set({.player = {name}});
            }
            QCOMPARE(onDisk().player.name, "Zoe");
        }
    }

    void aBadValueCostsOnlyItself()
    {
        putBytes(file(), "[General]\nname=Ann\ntheme=pink\ntextPercent=900\nanimations=maybe\nlanguage=../x\n"
                         "[forger]\nrounds=0\nsubmissions=x\nwordsId=../y\nwordsName=a.txt\n"
                         "[wrestle]\nseats=9\nrounds=-1\nstartChoice=any\nstart=a b\n[seat2]\nkind=7\nname=" +
                             QByteArray(41, 'a'));
        QCOMPARE(onDisk(), (Preferences{.player = {.name = "Ann", .id = idOfName("Ann")}}));
    }

    void aDamagedFileIsKeptAndReplaced()
    {
        const QByteArray damaged("\x00\xff[[[\nno equals sign\n\x01\x02", 23);
        putBytes(file(), damaged);
        {
            PreferenceFile preferences(folder());
            QSignalSpy notice(&preferences, &PreferenceFile::notice);
            QCOMPARE(preferences.values(), Preferences());
            QVERIFY(notice.wait());
            preferences.set({.player = {"Ann"}});
        }
        QCOMPARE(onDisk().player.name, "Ann");
        QCOMPARE(bytesOf(file() + ".damaged"), damaged);
    }

    void aNewerFileIsLeftUntouched()
    {
        const QByteArray newer = "[General]\nversion=99\ntheme=dark\n";
        putBytes(file(), newer);
        {
            PreferenceFile preferences(folder());
            QSignalSpy notice(&preferences, &PreferenceFile::notice);
            QVERIFY(notice.wait());
            QVERIFY(notice.first().first().toString().contains("newer release"));
            preferences.set({.player = {"Ann"}});
            QCOMPARE(preferences.values().player.name, "Ann");
        }
        QCOMPARE(bytesOf(file()), newer);
    }

    void twoWindowsKeepEachOthersChanges()
    {
        {
            PreferenceFile first(folder());
            PreferenceFile second(folder());
            first.set({.player = {"Ann"}});
            second.set({.theme = ThemeChoice::Dark});
        }
        QCOMPARE(onDisk(), (Preferences{.player = {"Ann"}, .theme = ThemeChoice::Dark}));
    }

    void twoWindowsCanEachAddAPlayer()
    {
        const Profile ann{"Ann", 1, PlayerId{1}};
        const Profile bob{"Bob", 2, PlayerId{2}};
        {
            PreferenceFile first(folder());
            PreferenceFile second(folder());
            first.set({.others = {ann}});
            second.set({.others = {bob}});
        }
        QCOMPARE(onDisk().others, (std::vector{ann, bob}));
    }

    void aFailedWriteIsToldAndMadeUp()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        PreferenceFile(folder()).set({.player = {"Ann"}});
        {
            PreferenceFile preferences(folder());
            QSignalSpy notice(&preferences, &PreferenceFile::notice);
            const FullDisk full;
            preferences.set({.player = {"Bob"}});
            QVERIFY(notice.wait());
            QVERIFY(bytesOf(file()).contains("Ann"));
        }
        QCOMPARE(onDisk().player.name, "Bob");
    }
};

WORDRING_TEST(PreferenceFileTest)

} // namespace wordring::test

#include "preference_file_test.moc"
