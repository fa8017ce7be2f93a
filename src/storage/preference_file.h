#pragma once

#include "storage/preference_keys.h"

#include <QThreadPool>

namespace wordring {

/// Where the database and the settings live.
struct UserFolders {
    QString data;
    QString settings;

    /// Both are `dataDir` if that is given; otherwise the platform's usual places.
    static UserFolders locate(const QString& dataDir = {});
};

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
    /// Sets the values as `change` leaves a copy of them.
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

    // After the constructor, only the writer's thread uses these.
    PreferenceKeys m_unwritten;
    bool m_damaged = false;
    bool m_toldOfFailure = false;
};

} // namespace wordring
