#include "support/suite.h"
#include "ui/text/language.h"
#include "ui/theme/system_scheme.h"

#include <QDir>
#include <QIcon>
#include <QImageReader>

namespace wordring::test {

class SystemFitTest : public QObject {
    Q_OBJECT

private slots:
    void datesAndNumbersFollowTheSystemAndListsTheLanguage()
    {
        const QLocale dutch("nl_NL");
        for (const auto& [code, list] : {std::pair{"de", "A und B"}, {"en", "A and B"}}) {
            setLanguage(code, dutch);
            QCOMPARE(QLocale().toString(QDate(2026, 3, 1), QLocale::ShortFormat), "01-03-2026");
            QCOMPARE(QString("%L1").arg(12345), "12.345");
            QCOMPARE(spokenList({"A", "B"}), list);
        }
        setLanguage("fr", QLocale::c());
        QCOMPARE(QLocale().language(), QLocale::French);
        setLanguage("en");
    }

    /// Qt draws nothing, and says nothing, when its SVG plugins are not installed.
    void ticksAndArrowsCanBeDrawn()
    {
        const QFileInfoList icons = QDir(":/icons").entryInfoList();
        QVERIFY(!icons.isEmpty());
        for (const QFileInfo& icon : icons) {
            QVERIFY2(!QImageReader(icon.filePath()).read().isNull() && !QIcon(icon.filePath()).pixmap(16).isNull(),
                     "Qt's SVG plugins are missing: install qt6-svg-plugins, or libqt6svg6 before Qt 6.7");
        }
    }

#ifdef QT_DBUS_LIB
    void aDarkStartIsKeptOnlyIfThePortalDidNotCauseIt()
    {
        const auto isDarkAfter = [](std::initializer_list<unsigned> settings) {
            SystemScheme scheme(true);
            for (const unsigned setting : settings) {
                QMetaObject::invokeMethod(&scheme, "takeSetting", Q_ARG(QString, "org.freedesktop.appearance"),
                                          Q_ARG(QString, "color-scheme"), Q_ARG(QDBusVariant, QDBusVariant(setting)));
            }
            return &scheme.theme() == &darkTheme();
        };
        QVERIFY(isDarkAfter({1}));
        QVERIFY(!isDarkAfter({1, 0}));
        QVERIFY(isDarkAfter({0, 1, 0}));
    }
#endif
};

WORDRING_TEST(SystemFitTest)

} // namespace wordring::test

#include "system_fit_test.moc"
