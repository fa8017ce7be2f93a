#pragma once

#include "wordlists/glossary.h"
#include "wordlists/word_list_store.h"

#include <QAbstractTableModel>

#include <map>

namespace wordring {

/// A list's words and clues for editing, with a last row in which to add a word.
class ListWordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int wordColumn = 0;
    static constexpr int clueColumn = 1;

    using QAbstractTableModel::QAbstractTableModel;

    /// Of a list that is too long to edit, only the first words are shown.
    void load(const Dictionary& list);
    /// Gives the list as it is after an edit, from which Wordring's own clues are looked up.
    void setSaved(const Dictionary& list);
    bool isEditable() const { return m_editable; }
    int wordCount() const { return static_cast<int>(m_rows.size()); }
    /// Each entry as it is written, with its clue. This includes what is being typed, if the list could take it.
    std::map<QString, QString> cluesByWord() const;
    /// Notes the text of the cell that is being edited; an invalid index ends that.
    void setTyping(const QModelIndex& cell, const QString& text);
    void removeWords(const QModelIndexList& cells);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited();
    void typingChanged();
    /// An edit was not taken, for this reason.
    void refused(const QString& message);

private:
    struct Row {
        Word letters;
        QString word;
        QString clue;
    };

    /// What an empty clue cell shows: Wordring's own clue, or that there is none.
    QVariant standInClue(const Row& row, int role) const;
    /// Why the row can't have that word. Empty if it can.
    QString objection(int row, const QString& word) const;
    bool setWord(int row, const QString& typed);

    std::vector<Row> m_rows;
    Dictionary m_saved;
    mutable Glossary m_glossary;
    bool m_editable = false;
    QModelIndex m_typingCell;
    QString m_typing;
};

} // namespace wordring
