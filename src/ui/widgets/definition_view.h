#pragma once

#include "wordlists/glossary.h"

#include <QWidget>

namespace Ui {
class DefinitionView;
}

namespace wordring {

/// Shows the meaning of the word that was last chosen.
class DefinitionView : public QWidget {
    Q_OBJECT

public:
    explicit DefinitionView(QWidget* parent = nullptr);
    ~DefinitionView() override;

    /// Also goes back to the invitation to choose a word.
    void setDictionary(Dictionary dictionary);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

public slots:
    void define(const QString& word);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    static QString partOfSpeechName(PartOfSpeech part);

    std::unique_ptr<Ui::DefinitionView> m_ui;
    Dictionary m_dictionary;
    Glossary m_glossary;
    QString m_word;
};

} // namespace wordring
