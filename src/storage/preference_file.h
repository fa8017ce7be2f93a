#pragma once

#include "storage/preferences.h"

#include <QMap>
#include <QThreadPool>

namespace wordring {

/// Where the database and the settings live.
struct UserFolders {
    QString data;
    QString settings;

    /// Uses `dataDir` for both folders if it is given, and otherwise the platform's usual places.
    static UserFolders locate(const QString& dataDir = {});
};

/// The keys and values of the settings file.
using PreferenceKeys = QMap<QString, QString>;

PreferenceKeys preferencesToKeys(const Preferences& values);
/// A value that is missing or out of its range reads as its default.
Preferences preferencesFromKeys(const PreferenceKeys& keys);
/// Converts the keys of a file from before version 3, when players had no ids and shared one set-up. That set-up goes
/// to whoever was playing.
PreferenceKeys upgradedKeys(const PreferenceKeys& former);

/// The preferences and their settings file. Damaged values read as their defaults.
class PreferenceFile : public QObject {
    Q_OBJECT

public:
    explicit PreferenceFile(const QString& folder, QObject* parent = nullptr);
    /// Waits for the last write.
    ~PreferenceFile() override;

    const Preferences& values() const { return m_values; }
    /// Takes effect at once and is written in the background.
    void set(const Preferences& values);
    /// Calls `change` on a copy of the values, and passes the result to set().
    void edit(const std::function<void(Preferences&)>& change);

signals:
    void changed();
    /// Something that the player should know, such as a file from a newer release. Never emitted before the event
    /// loop runs.
    void notice(const QString& message);

private:
    void write(const PreferenceKeys& changes, const PreferenceKeys& all);
    void tellLater(const QString& message);

    QString m_path;
    Preferences m_values;
    QThreadPool m_writer;

    // m_unwritten has the changes that are not yet in the file. In it and in m_upgrade, a null value removes its key.
    PreferenceKeys m_unwritten;
    /// The changes that bring a file of an older version up to date.
    PreferenceKeys m_upgrade;
    bool m_damaged = false;
    bool m_toldOfFailure = false;
};

} // namespace wordring
