#pragma once

#include "system/letters.h"
#include "ui/theme/look.h"
#include "ui/theme/symbols.h"
#include <QAbstractItemDelegate>
#include <QAbstractListModel>

namespace wordring {

/// One line of a WordListView.
struct WordRow {
    enum class Kind {
        Entry,
        Heading,
        /// A submission that has not been used.
        Blank,
    };

    Kind kind = Kind::Entry;
    /// Stands before the text, as in "1st".
    QString place;
    QString text;
    /// The letters of the word to define; empty if the row has none.
    QString word;
    /// A smaller second line.
    QString note;
    /// Whose word it is, in small letters before the points, as far as the word leaves room.
    QString owner;
    QString points;
    std::optional<Symbol> symbol;
    /// Of the symbol and the points; a Bad row's note has it too.
    Tone tone = Tone::Muted;
    /// Colours the points for a player instead.
    std::optional<int> seat;

    static WordRow heading(const QString& text) { return {.kind = Kind::Heading, .text = text}; }
    static WordRow of(const Word& word, const Lexicon& lexicon, const QString& points = {})
    {
        return {.text = writtenText(word, lexicon), .word = lettersText(word), .points = points};
    }

    bool operator==(const WordRow&) const = default;
};

class WordRowModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<WordRow>& rows() const { return m_rows; }
    void setRows(std::vector<WordRow> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::vector<WordRow> m_rows;
};

class WordRowModel;

class WordRowDelegate : public QAbstractItemDelegate {
public:
    WordRowDelegate(const WordRowModel& model, QObject* parent) : QAbstractItemDelegate(parent), m_model(model) {}

    /// For a list in columns; in a plain list, rows take the whole width.
    void setWidth(int width) { m_width = width; }
    /// The width that shows all of the widest row. `unit` is the height of the list's font.
    int widestRow(int unit) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const WordRowModel& m_model;
    int m_width = 0;
};

} // namespace wordring
