#include "storage/preference_file.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace wordring {
namespace {

constexpr int settingsVersion = 3;
constexpr qint64 maxSettingsBytes = 8 << 20;

bool isFromNewerRelease(const QSettings& settings)
{
    return settings.value("version").toLongLong() > settingsVersion;
}

PreferenceKeys changesBetween(const PreferenceKeys& before, const PreferenceKeys& after)
{
    PreferenceKeys changes;
    for (const auto& [key, value] : after.asKeyValueRange()) {
        if (!before.contains(key) || before[key] != value)
            changes[key] = value.isNull() ? "" : value;
    }
    for (const QString& key : before.keys()) {
        if (!after.contains(key))
            changes[key] = QString();
    }
    return changes;
}

} // namespace

UserFolders UserFolders::locate(const QString& dataDir)
{
    if (!dataDir.isEmpty()) {
        const QString folder = QDir(dataDir).absolutePath();
        return {folder, folder};
    }
    // Qt's per-application locations are avoided, because they would differ between the window and the command line.
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/wordring",
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/wordring"};
}

PreferenceFile::PreferenceFile(const QString& folder, QObject* parent)
    : QObject(parent), m_path(QDir(folder).filePath("settings.ini"))
{
    m_writer.setMaxThreadCount(1);
    const QString shownPath = QDir::toNativeSeparators(m_path);
    m_damaged = QFileInfo(m_path).size() > maxSettingsBytes;
    if (!m_damaged) {
        const QSettings settings(m_path, QSettings::IniFormat);
        PreferenceKeys keys;
        for (const QString& key : settings.allKeys())
            keys[key] = settings.value(key).toString();
        const bool isOlder = keys.value("version").toInt() < settingsVersion;
        m_values = preferencesFromKeys(isOlder ? upgradedKeys(keys) : keys);
        if (isOlder)
            m_upgrade = changesBetween(keys, upgradedKeys(keys));
        if (isFromNewerRelease(settings)) {
            tellLater(tr("%1 comes from a newer release of Wordring and is left untouched. Changes to the settings "
                         "last until you quit.")
                          .arg(shownPath));
            m_toldOfFailure = true;
        } else {
            m_damaged = settings.status() == QSettings::FormatError;
        }
    }
    if (m_damaged)
        tellLater(tr("%1 is damaged. Settings that couldn't be read are back at their defaults.").arg(shownPath));
}

PreferenceFile::~PreferenceFile()
{
    m_writer.waitForDone();
    if (!m_unwritten.isEmpty())
        write({}, preferencesToKeys(m_values));
}

void PreferenceFile::set(const Preferences& values)
{
    // Only what changed is written, so that two windows don't undo each other's choices.
    const PreferenceKeys before = preferencesToKeys(std::exchange(m_values, values));
    const PreferenceKeys all = preferencesToKeys(m_values);
    const PreferenceKeys changes = changesBetween(before, all);
    if (changes.isEmpty())
        return;
    m_writer.start(QRunnable::create([this, changes, all] { write(changes, all); }));
    emit changed();
}

void PreferenceFile::edit(const std::function<void(Preferences&)>& change)
{
    Preferences values = m_values;
    change(values);
    set(values);
}

void PreferenceFile::write(const PreferenceKeys& changes, const PreferenceKeys& all)
{
    m_unwritten.insert(changes);
    if (m_damaged) {
        QFile::remove(m_path + ".damaged");
        m_damaged = !QFile::rename(m_path, m_path + ".damaged");
        m_unwritten = all;
        m_upgrade.clear();
    }
    QSettings settings(m_path, QSettings::IniFormat);
    if (isFromNewerRelease(settings))
        return;
    // Another window may have upgraded the file since this one read it.
    PreferenceKeys keys = settings.value("version").toInt() < settingsVersion ? m_upgrade : PreferenceKeys();
    keys.insert(m_unwritten);
    keys["version"] = QString::number(settingsVersion);
    for (const auto& [key, value] : keys.asKeyValueRange()) {
        if (value.isNull())
            settings.remove(key);
        else
            settings.setValue(key, value);
    }
    settings.sync();
    if (settings.status() == QSettings::NoError) {
        m_unwritten.clear();
        m_toldOfFailure = false;
    } else if (!std::exchange(m_toldOfFailure, true)) {
        tellLater(tr("The settings can't be written to %1. They will be tried again at the next change and when you "
                     "quit.")
                      .arg(QDir::toNativeSeparators(m_path)));
    }
}

void PreferenceFile::tellLater(const QString& message)
{
    QMetaObject::invokeMethod(this, [this, message] { emit notice(message); }, Qt::QueuedConnection);
}

} // namespace wordring
