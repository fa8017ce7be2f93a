#pragma once

#include "wordlists/dictionary.h"

#include <QAbstractTableModel>

#include <map>

namespace wordring {

/// A list's words and clues for editing, with a last row in which to add a word.
class ListWordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int wordColumn = 0;
    static constexpr int clueColumn = 1;
    /// Of a longer list, only this many are shown, and none can be edited.
    static constexpr WordId maxEditedWords = 50'000;

    using QAbstractTableModel::QAbstractTableModel;

    void load(const Dictionary& list);
    bool isEditable() const { return m_editable; }
    /// Since it was loaded or last marked as saved.
    bool isModified() const { return m_modified; }
    void markSaved() { m_modified = false; }
    int wordCount() const { return static_cast<int>(m_rows.size()); }
    std::map<std::string, QString> cluesByWord() const;
    void removeWords(const QModelIndexList& cells);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited();
    /// An edit was not taken, for this reason.
    void refused(const QString& message);

private:
    struct Row {
        QString word;
        QString clue;
    };

    bool setWord(int row, const QString& typed);

    std::vector<Row> m_rows;
    Language m_language = Language::english();
    bool m_editable = false;
    bool m_modified = false;
};

} // namespace wordring
