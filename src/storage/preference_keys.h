#pragma once

#include "storage/preferences.h"

#include <QMap>

namespace wordring {

/// The keys and values of the settings file.
using PreferenceKeys = QMap<QString, QString>;

PreferenceKeys preferencesToKeys(const Preferences& values);

/// A value that is missing or out of its range reads as its default.
Preferences preferencesFromKeys(const PreferenceKeys& keys);

} // namespace wordring
