#pragma once

class QWidget;

namespace Ui {
class MainWindow;
}

namespace wordring {

class PreferenceFile;

/// Ties the View menu to the preferences and the window, both ways.
void connectViewMenu(Ui::MainWindow& ui, PreferenceFile& preferences, QWidget* window);

} // namespace wordring
