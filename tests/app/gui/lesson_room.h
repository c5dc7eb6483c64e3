#pragma once

#include "app/gui/user.h"
#include "gui/widgets/teaching_panel.h"

#include <QJsonObject>

namespace movalab::test {

/// A user whose window shows nothing but one panel, which has joined a lesson and has the room that a lesson leaves.
class LessonRoom : public User {
public:
    /// Builds the panel that the JSON object names, and shows that state.
    explicit LessonRoom(const QString& fields);

    /// Changes these fields of the state, as a lesson's next page does, and waits for the panel's work.
    void change(const QString& fields);
    /// Whether the panel's state, once its work is done, has each of these fields. A null stands for an absent field.
    [[nodiscard]] bool has(const QString& fields) const;
    /// What scrolls or is too small to read, in the window and on the projector. Each is photographed under `name`.
    [[nodiscard]] QString misfits(const QString& name) const;

private:
    [[nodiscard]] bool isBusy() const;
    void awaitWork() const;

    QJsonObject m_fields;
    TeachingPanel* m_panel = nullptr;
};

} // namespace movalab::test
