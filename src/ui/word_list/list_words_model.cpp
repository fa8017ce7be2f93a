#include "ui/word_list/list_words_model.h"

#include "system/letters.h"
#include "ui/theme/look.h"
#include "ui/widgets/labels.h"
#include "wordlists/word_list_import.h"

#include <QFont>

#include <set>

namespace wordring {
namespace {

QString tidied(const QString& typed, const QModelIndex& cell)
{
    QString text = typed.simplified().normalized(QString::NormalizationForm_C);
    return cell.column() == ListWordsModel::wordColumn ? text.replace(u'’', u'\'') : text;
}

} // namespace

void ListWordsModel::load(const Dictionary& list)
{
    beginResetModel();
    m_rows.clear();
    list.listWords().forEach({0, maxEditedWords}, [&](WordId, WordView word) {
        m_rows.push_back({Word(word), entryText(word, list.listWords()), list.clues.of(Word(word))});
    });
    m_editable = list.listWords().size() <= maxEditedWords;
    m_saved = list;
    m_typingCell = {};
    endResetModel();
}

void ListWordsModel::setSaved(const Dictionary& list)
{
    m_saved = list;
    if (wordCount() > 0)
        emit dataChanged(index(0, clueColumn), index(wordCount() - 1, clueColumn), {Qt::DisplayRole});
}

QVariant ListWordsModel::standInClue(const Row& row, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ForegroundRole)
        return {};
    const QString clue = m_glossary.clue(row.letters, m_saved);
    if (role == Qt::ForegroundRole)
        return clue.isEmpty() ? theme().bad : theme().muted;
    return clue.isEmpty() ? tr("No clue yet. Write one here.") : clue;
}

std::map<QString, QString> ListWordsModel::cluesByWord() const
{
    std::map<QString, QString> clues;
    for (const Row& row : m_rows)
        clues[row.word] = row.clue;
    if (const int row = m_typingCell.row(); row >= 0) {
        const Row before = row < wordCount() ? m_rows.at(row) : Row{};
        if (m_typingCell.column() == clueColumn) {
            clues[before.word] = m_typing;
        } else if (objection(row, m_typing).isEmpty()) {
            clues.erase(before.word);
            clues[m_typing] = before.clue;
        }
    }
    return clues;
}

void ListWordsModel::setTyping(const QModelIndex& cell, const QString& text)
{
    m_typing = tidied(text, cell);
    if (std::exchange(m_typingCell, cell).isValid() || cell.isValid())
        emit typingChanged();
}

void ListWordsModel::removeWords(const QModelIndexList& cells)
{
    std::set<int, std::greater<>> rows;
    for (const QModelIndex& cell : cells) {
        if (m_editable && cell.row() < wordCount())
            rows.insert(cell.row());
    }
    if (rows.empty())
        return;
    beginResetModel();
    m_typingCell = {};
    for (const int row : rows)
        m_rows.erase(m_rows.begin() + row);
    endResetModel();
    emit edited();
}

int ListWordsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : wordCount() + (m_editable ? 1 : 0);
}

int ListWordsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant ListWordsModel::data(const QModelIndex& index, int role) const
{
    if (index.row() == wordCount()) {
        QFont italic;
        italic.setItalic(true);
        if (role == Qt::DisplayRole && index.column() == wordColumn)
            return tr("Add a word…");
        return role == Qt::FontRole ? italic : role == Qt::EditRole ? QString() : QVariant();
    }
    const Row& row = m_rows.at(index.row());
    const QString& text = index.column() == wordColumn ? row.word : row.clue;
    if (text.isEmpty() && index.column() == clueColumn && role != Qt::EditRole)
        return standInClue(row, role);
    if (role == Qt::ToolTipRole && !text.isEmpty())
        return plainToolTip(text);
    return role == Qt::DisplayRole || role == Qt::EditRole ? text : QVariant();
}

QVariant ListWordsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == wordColumn ? tr("Word") : tr("Clue (if empty, Wordring’s own)");
}

Qt::ItemFlags ListWordsModel::flags(const QModelIndex& index) const
{
    const bool editable = m_editable && (index.row() < wordCount() || index.column() == wordColumn);
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ListWordsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const QString typed = tidied(value.toString(), index);
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || typed == data(index, role))
        return false;
    if (index.column() == clueColumn)
        m_rows.at(index.row()).clue = typed;
    else if (!setWord(index.row(), typed))
        return false;
    m_typingCell = {};
    emit dataChanged(index, index);
    emit edited();
    return true;
}

QString ListWordsModel::objection(int row, const QString& word) const
{
    const Language& language = m_saved.lexicon->language();
    const Word letters = lettersOfEntry(word, language);
    if (!language.isLetters(letters) || letters.size() > maxWordLength) {
        return tr("“%1” was not taken: a word is 1 to 64 of the letters %2.")
            .arg(excerpt(word.toStdString()), alphabetText(language));
    }
    const auto same = std::ranges::find(m_rows, letters, &Row::letters);
    if (same == m_rows.end() || same - m_rows.begin() == row)
        return {};
    if (same->word.split(" / ").contains(word, Qt::CaseInsensitive))
        return tr("“%1” is on the list already.").arg(same->word);
    return tr("“%1” has the same letters. To learn both, change it to “%1 / %2”.").arg(same->word, word);
}

bool ListWordsModel::setWord(int row, const QString& typed)
{
    if (const QString message = objection(row, typed); !message.isEmpty()) {
        emit refused(message);
        return false;
    }
    if (row == wordCount()) {
        // The row that was typed in becomes the word's, and a new last one follows it.
        beginInsertRows({}, row + 1, row + 1);
        m_rows.emplace_back();
        endInsertRows();
    }
    m_rows.at(row).letters = lettersOfEntry(typed, m_saved.lexicon->language());
    m_rows.at(row).word = typed;
    return true;
}

} // namespace wordring
