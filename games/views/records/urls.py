from django.urls import path

from games.views.records import exports, pages

CHILD = "records/children/<int:student_id>"
CLASS = "records/classes/<int:classroom_id>"

app_name = "records"
urlpatterns = [
    path(f"{CHILD}/", pages.student_records, name="student"),
    path(f"{CHILD}/merge/", pages.merge_students, name="merge"),
    path(f"{CHILD}/erase/", pages.erase_one_student, name="erase-student"),
    path(f"{CLASS}/", pages.classroom_records, name="classroom"),
    path(f"{CLASS}/erase/", pages.erase_one_classroom, name="erase-classroom"),
    path("records/exports/<int:job_id>/", exports.progress, name="progress"),
    path("records/exports/<int:job_id>/download/", exports.download, name="download"),
]
