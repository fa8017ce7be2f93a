#include "ui/window/view_menu.h"

#include "storage/preference_file.h"
#include "ui_main_window.h"

#include <QActionGroup>

namespace wordring {

void connectViewMenu(Ui::MainWindow& ui, PreferenceFile& preferences, QWidget* window)
{
    // In the order of ThemeChoice.
    auto* themes = new QActionGroup(window);
    for (QAction* action : {ui.systemThemeAction, ui.lightThemeAction, ui.darkThemeAction, ui.contrastThemeAction})
        themes->addAction(action);

    const auto keep = [&ui, &preferences, themes] {
        Preferences values = preferences.values();
        values.theme = static_cast<ThemeChoice>(themes->actions().indexOf(themes->checkedAction()));
        values.animations = ui.animationsAction->isChecked();
        values.muted = ui.muteAction->isChecked();
        values.keyboard = ui.keyboardAction->isChecked();
        preferences.set(values);
    };
    const auto refresh = [&ui, &preferences, themes, window] {
        themes->actions().at(static_cast<int>(preferences.values().theme))->setChecked(true);
        ui.animationsAction->setChecked(preferences.values().animations);
        ui.muteAction->setChecked(preferences.values().muted);
        ui.keyboardAction->setChecked(preferences.values().keyboard);
        ui.fullScreenAction->setChecked(window->isFullScreen());
    };
    refresh();
    QObject::connect(&preferences, &PreferenceFile::changed, window, refresh);
    QObject::connect(ui.viewMenu, &QMenu::aboutToShow, window, refresh);
    QObject::connect(themes, &QActionGroup::triggered, window, keep);
    for (const QAction* action : {ui.animationsAction, ui.muteAction, ui.keyboardAction})
        QObject::connect(action, &QAction::triggered, window, keep);
    QObject::connect(ui.fullScreenAction, &QAction::triggered, window,
                     [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
}

} // namespace wordring
