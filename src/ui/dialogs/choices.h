#pragma once

#include <QComboBox>

namespace wordring {

/// Fills a combo box whose items are an enum's values in order, or retitles them, without signalling.
template <typename Enum>
void setChoices(QComboBox* box, const QStringList& names, Enum current)
{
    const QSignalBlocker quiet(box);
    for (int index = 0; index < names.size(); ++index) {
        if (index < box->count())
            box->setItemText(index, names[index]);
        else
            box->addItem(names[index]);
    }
    box->setCurrentIndex(static_cast<int>(current));
}

template <typename Enum>
Enum chosen(const QComboBox* box)
{
    return static_cast<Enum>(box->currentIndex());
}

} // namespace wordring
