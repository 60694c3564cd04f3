from django.urls import path

from wardrobe.views import report, upload, wardrobe, workbench, workbench_aids

urlpatterns = [
    path("wardrobe/", wardrobe.wardrobe, name="wardrobe"),
    path("wardrobe/upload/", upload.upload, name="upload"),
    path("wardrobe/new/", upload.new_outfit, name="new-outfit"),
    # An imported outfit's id may hold a slash, so it comes last.
    path("wardrobe/outfits/<path:code>/", workbench.workbench, name="workbench"),
    path("wardrobe/photo/<path:code>/", workbench.change_photo, name="workbench-photo"),
    path("wardrobe/words/<path:code>/", workbench_aids.words, name="workbench-words"),
    path("wardrobe/suggestions/<path:code>/", workbench_aids.suggestions, name="workbench-suggestions"),
    path("wardrobe/copy/<path:code>/", workbench_aids.copy, name="workbench-copy"),
    path("wardrobe/delete/<path:code>/", wardrobe.delete, name="delete-outfit"),
    path("report/<path:code>/", report.report, name="report-outfit"),
]
