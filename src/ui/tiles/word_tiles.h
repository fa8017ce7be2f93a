#pragma once

#include <QWidget>

namespace wordring {

/// Many words as rows of small tiles, in columns under their headings. The tiles are as large as the room allows.
/// Only the mouse can choose a word, so a page that has this also lists the words for the keyboard.
class WordTiles : public QWidget {
    Q_OBJECT

public:
    enum class Look {
        Blank,
        /// The blank that a hint is about.
        Hinted,
        Found,
        /// The word that was found last, or one to be proud of.
        Marked,
        Missed,
    };

    struct Entry {
        /// Fewer than `length` while some are hidden.
        QString letters;
        int length = 0;
        Look look = Look::Blank;

        bool operator==(const Entry&) const = default;
    };

    struct Group {
        QString heading;
        std::vector<Entry> entries;

        bool operator==(const Group&) const = default;
    };

    explicit WordTiles(QWidget* parent = nullptr);

    const std::vector<Group>& groups() const { return m_groups; }
    /// Empty groups are left out.
    void setGroups(std::vector<Group> groups);
    /// The distance between tiles, in pixels; 0 if the words don't fit.
    int pitch() const { return m_pitch; }
    /// For a layout that has no stretch to give it. The height is at zoom 1.
    void preferHeight(int height) { m_preferredHeight = height; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void wordChosen(const QString& word);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A heading, or else a word.
    struct Line {
        QRect box;
        QString heading;
        Entry entry;
    };
    enum class Flow { GroupsApart, Packed, PackedWithoutHeadings };

    void arrange();
    /// Empty if the lines don't fit.
    std::vector<Line> linesAt(int pitch, Flow flow) const;
    /// Empty if no whole word is there.
    QString wordAt(const QPoint& point) const;

    std::vector<Group> m_groups;
    std::vector<Line> m_lines;
    int m_pitch = 0;
    int m_preferredHeight = 0;
};

} // namespace wordring
