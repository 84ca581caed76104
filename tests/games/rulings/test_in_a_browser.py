import zipfile

from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models import Student
from classrooms.signin.cookies import CHILD_COOKIE, Child, child_cookie
from games.wordlists import library_of
from tests.classrooms.factories import new_teacher
from tests.games.playing import Sitting
from tests.games.records.history import play_a_term
from tests.games.rulings.ruling import said, scores


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def child_page(new_page, server, sitting, child):
    page, student = new_page(), sitting.students[child]
    cookie = child_cookie(Child(student.pk, student.sign_in_epoch, proved=True))
    page.context.add_cookies([{"name": CHILD_COOKIE, "value": cookie, "url": server.url}])
    page.goto(reverse("games:play", args=[sitting.session_id]))
    return page


def test_a_child_appeals_and_the_teacher_rules_live_and_later(server, new_page, assert_accessible):
    sitting = Sitting(seconds=300).start().deal("birds", "a")
    said(sitting, 1, "table")
    said(sitting, 2, "table")
    said(sitting, 2, "arbitrage")
    child, page = (
        child_page(new_page, server, sitting, 0),
        new_page(1366, 768, teacher=sitting.teacher),
    )
    page.goto(reverse("games:live", args=[sitting.session_id]))
    said(sitting, 0, "parot")
    child.reload()
    press(child, "My word should count")
    expect(child.get_by_text("Your teacher will look at that one")).to_be_visible()

    queue = page.locator("#queue")
    expect(queue).to_contain_text("Taken for a misspelling of parrot")
    expect(queue).to_contain_text("Ben and Caleb")
    press(page.get_by_role("group", name="parot"), "Accept")
    expect(child.get_by_text("Your teacher will look at that one")).to_be_hidden()
    press(page.get_by_role("group", name="table"), "Always decline")
    expect(queue).to_contain_text("You declined table from 2 children, for all your later games.")
    assert_accessible(page)
    press(queue, "Undo")
    expect(queue).to_contain_text("Ben and Caleb")
    assert scores(sitting) == [1, 0, 0]

    sitting.end()
    child.close()
    page.goto(reverse("games:report", args=[sitting.session_id]))
    assert_accessible(page)
    press(page.get_by_role("group", name="table"), "Accept")
    expect(queue).to_contain_text("You accepted table")
    page.goto(sitting.classroom.get_absolute_url())
    page.get_by_role("link", name="Rule on it").click()
    assert_accessible(page)
    press(page, "Decline")
    expect(queue).to_contain_text("Nothing is waiting")
    page.goto(reverse("games:seat", args=[sitting.session_id, sitting.seat(2).number]))
    press(page, "Strike table")
    expect(page.get_by_text("Struck by you")).to_be_visible()
    assert_accessible(page)
    assert scores(sitting) == [1, 1, 0]
    press(page, "Undo the ruling on table")
    expect(page.get_by_text("Accepted by you")).to_be_visible()


def test_she_makes_a_card_edits_one_that_ships_and_blocks_a_word(new_page, assert_accessible):
    teacher = new_teacher()
    page = new_page(1366, 768, teacher=teacher)
    page.goto(reverse("cards:new"))
    page.get_by_label("Prompt").fill("Our rainforest unit")
    page.get_by_label("Words").fill("canopy, toucan, jaguar, sloth, vine, parrot, monkey, tapir")
    expect(page.get_by_label("Name of the other language")).to_be_hidden()
    assert_accessible(page)
    press(page, "Save the card")
    offered = page.locator("#related input[type=checkbox]").first
    word = offered.input_value()
    offered.check()
    press(page, "Add the ticked words")
    press(page, "Take vine off this list")
    expect(page.get_by_text("The word is off that list.")).to_be_visible()
    assert_accessible(page)
    words = library_of(teacher).words(teacher.own_cards.get().card_id)
    assert words.get(word)
    assert not words.get("vine")

    page.get_by_role("link", name="All cards").click()
    assert_accessible(page)
    page.goto(reverse("cards:card", args=["birds"]))
    page.get_by_role("link", name="Spanish").click()
    page.get_by_label("Words", exact=True).fill("dragón = dragon")
    press(page, "Add")
    page.get_by_label("Words", exact=True).fill("pato")
    press(page, "Take off")
    page.get_by_label("Does it accept").fill("dragones")
    press(page, "Check")
    expect(page.get_by_text("Yes, it accepts")).to_be_visible()
    assert_accessible(page)
    assert not library_of(teacher).words("birds", "es").get("patos")

    page.goto(reverse("cards:words"))
    page.locator("#blocked textarea").fill("Slime, skibidi")
    press(page, "Block")
    expect(page.locator("#blocked")).to_contain_text("skibidi")
    assert_accessible(page)
    assert library_of(teacher).blocked == {"slime", "skibidi"}


def test_she_exports_merges_and_erases(new_page, assert_accessible):
    term = play_a_term()
    her, ben, _ = term.students
    page = new_page(1366, 768, teacher=term.teacher)
    page.goto(reverse("records:student", args=[her.pk]))
    press(page, "Make an export")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the export").click()
    with zipfile.ZipFile(download.value.path()) as bundle:
        assert b"flamingoe" in bundle.read("tries.csv")
    assert_accessible(page)

    page.get_by_label("The duplicate").select_option(str(ben.pk))
    press(page, "Compare the two")
    assert_accessible(page)
    press(page, "Merge them")
    page.get_by_role("link", name="Erase this child").click()
    assert_accessible(page)
    page.get_by_label("type the word erase").fill("Erase")
    press(page, "Erase for good")
    expect(page.get_by_text("The child's records are erased.")).to_be_visible()
    assert [each.first_name for each in Student.objects.all()] == ["Caleb"]

    page.goto(reverse("records:classroom", args=[term.classroom.pk]))
    assert_accessible(page)
    page.get_by_role("link", name="Erase this class").click()
    page.get_by_label("type the word erase").fill("yes")
    press(page, "Erase for good")
    expect(page.get_by_text("Nothing was erased.")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("type the word erase").fill("erase")
    press(page, "Erase for good")
    expect(page.get_by_text("The class and its records are erased.")).to_be_visible()
    assert not Student.objects.exists()
