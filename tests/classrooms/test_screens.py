"""Every screen of this app, used in Chromium on the production server."""

import re
from pathlib import Path

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from classrooms.accounts import first_account_path, passwords
from classrooms.models import Student
from classrooms.signin import proofs, prove_url
from tests.classrooms.factories import students_of

SAMPLES = Path(__file__).parent / "rosters" / "samples"
NAMES = ["Cassidy Hancock", "Dikshita", "Zoë O'Neil-Park", "Nguyễn Bảo", "李明", "ليلى"]


@pytest.fixture
def teacher(server, make_teacher):
    return make_teacher(name="Jo Okafor", is_administrator=True)


@pytest.fixture
def room(teacher, make_classroom):
    return make_classroom(teacher, [*NAMES, "Maya Lopez", "Maya Lopez"], sign_in="picture")


def click(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
    page.wait_for_load_state()


def test_a_new_teacher_goes_from_the_first_link_to_her_class(new_page, assert_accessible):
    page = new_page()
    page.goto(first_account_path(timezone.now()))
    assert_accessible(page)
    page.get_by_label("Your name").fill("Jo Okafor")
    page.get_by_label("Email").fill("jo@example.org")
    page.get_by_label("Password").fill("plum kettle harbour")
    page.keyboard.press("Enter")

    page.get_by_label("Class name").fill("Room 12")
    page.get_by_label("Grade").select_option("4")
    page.get_by_label("Names").fill("\n".join(NAMES))
    assert_accessible(page)
    click(page, "Make the class")
    expect(page).to_have_url(re.compile(r"/classes/\d+/$"))
    assert {child.full_name for child in Student.objects.all()} == set(NAMES)


def test_a_list_is_previewed_swapped_and_confirmed(new_page, teacher, room, assert_accessible):
    page = new_page(teacher=teacher)
    page.goto(reverse("classrooms:students", args=[room.pk]))
    click(page, "Import a list")
    page.get_by_label("Or a file").set_input_files(SAMPLES / "printed-list.pdf")
    click(page, "Preview")
    expect(page.get_by_role("alert")).to_contain_text("This is a PDF")
    assert_accessible(page)

    page.get_by_label("Or a file").set_input_files(SAMPLES / "excel-utf8-bom.csv")
    click(page, "Preview")
    page.get_by_label("Swap first and last").check()
    expect(page.get_by_role("rowheader", name="Kealoha")).to_be_visible()
    expect(page.get_by_label("Swap first and last")).to_be_focused()
    page.get_by_label("Keep the 2 periods").check()
    expect(page.get_by_role("heading", name="3 children")).to_be_visible()
    page.get_by_label("Remove Cassidy Hancock").check()
    assert_accessible(page)
    click(page, "Confirm")

    expect(page.get_by_role("status")).to_have_text("2 children added, 1 removed.")
    click(page, "Undo removing Cassidy")
    expect(page.get_by_role("link", name="Cassidy Hancock", exact=True)).to_be_visible()


def test_a_teacher_unlocks_a_child_and_sets_her_supports(
    new_page, teacher, room, assert_accessible
):
    child = students_of(room)[0]
    for _ in range(5):
        proofs.check_pictures(room, child, "sun", device="hers", now=timezone.now())
    page = new_page(teacher=teacher)
    page.goto(reverse("classrooms:students", args=[room.pk]))
    assert_accessible(page)
    click(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    click(page, "Unlock Cassidy")
    expect(page.get_by_role("status")).to_contain_text("can try again")

    click(page, "Cassidy Hancock")
    page.get_by_label("Double time").check()
    page.get_by_label("Larger text").check()
    page.get_by_text("Show the pictures").click()
    assert_accessible(page)
    click(page, "Save")
    expect(page.get_by_role("row", name="Cassidy")).to_contain_text("Double timeLarger text")


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_s17_cards_print_eight_to_a_sheet_with_names_as_written(new_page, teacher, room, paper):
    page = new_page(teacher=teacher)
    page.goto(reverse("classrooms:cards", args=[room.pk]))
    assert set(NAMES) < set(page.locator(".card h2").all_inner_texts())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_child_gives_her_pictures_by_keyboard(
    new_page, room, assert_accessible, assert_no_scroll
):
    child = Student.objects.get(first_name="Zoë")
    page = new_page(1280, 600)
    page.goto(prove_url(room, next=reverse("signin:card")))
    page.get_by_label("Your first name").fill("zoe")
    page.keyboard.press("Enter")
    labels = [label for _, label in child.password_pictures]

    def give(order):
        for label in order:
            page.get_by_role("button", name=label, exact=True).press("Space")
        page.keyboard.press("Enter")

    give(labels[::-1])
    expect(page.get_by_role("alert")).to_contain_text("try again")
    assert_accessible(page)
    assert_no_scroll(page)
    give(labels)
    expect(page).to_have_url(re.compile("/card/$"))


def test_a_mistyped_card_code_is_kept(new_page, room, assert_accessible, assert_no_scroll):
    page = new_page(1280, 600)
    page.goto(reverse("signin:card"))
    page.get_by_label("code on your card").fill("kmt 482")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_label("code on your card")).to_have_value("kmt 482")
    assert_accessible(page)
    assert_no_scroll(page)


def test_the_other_screens_are_accessible_and_fit_a_phone(
    new_page, teacher, room, make_teacher, make_substitute, assert_accessible
):
    link = make_substitute(room).memberships.get().link_token
    page = new_page(teacher=teacher, allow=["status of 404"])
    for path in [
        reverse("login"),
        reverse("password_reset"),
        passwords.reset_path(make_teacher()),
        reverse("accounts:substitute", args=[link]),
        reverse("accounts:account"),
        reverse("signin:scan", args=[students_of(room)[0].card_code]),
        *(reverse(f"administration:{name}") for name in ("teachers", "classes", "audit")),
        *(
            reverse(f"classrooms:{name}", args=[room.pk])
            for name in ("settings", "spelling-groups", "next-year", "cards")
        ),
        "/no-such-page/",
    ]:
        page.set_viewport_size({"width": 1366, "height": 620})
        page.goto(path)
        assert_accessible(page)
        page.set_viewport_size({"width": 375, "height": 620})
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path
