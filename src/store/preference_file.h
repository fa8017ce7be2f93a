#pragma once

#include "store/preferences.h"

#include <QObject>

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

    const Preferences& values() const;
    /// Takes effect at once and is written in the background.
    void set(const Preferences& values);

signals:
    void changed();
    /// Something that the player should know, such as a file from a newer release. Never emitted before the event
    /// loop runs.
    void notice(const QString& message);
};

} // namespace wordring
