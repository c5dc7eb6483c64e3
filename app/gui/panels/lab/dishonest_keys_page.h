#pragma once

#include "common/job.h"
#include "gui/panels/lab/lab_page.h"
#include "gui/widgets/choice_box.h"

namespace movalab {

class DishonestKeyPicture;
class Notice;

/// Makes a key that passes every check although it was made dishonestly, and shows what its owner gains by it.
class DishonestKeysPage : public LabPage {
public:
    DishonestKeysPage();

    void run() override;
    [[nodiscard]] PresenterControls presenterControls() const override { return {.cheater = m_key}; }

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] bool keepResultFor(const LabState& /*state*/) override { return true; }
    [[nodiscard]] LabState readState() const override;

private:
    ChoiceBox<DishonestKey>* m_key;
    Notice* m_problem;
    DishonestKeyPicture* m_picture;
    bool m_hasReport = false;
    Job m_job;
};

} // namespace movalab
