from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UserCreationForm, UsernameField

from wardrobe.accounts.models import User


class SignInForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {"invalid_login": "That name and password don’t match."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Username or email"


class SignUpForm(UserCreationForm[User]):
    email = forms.EmailField(max_length=254, help_text="Used only to reset your password.")

    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": UsernameField}
        help_texts = {"username": "Letters and digits, with no spaces. Other shoppers never see it."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = "At least 8 characters, and hard to guess."
        self.fields["password2"].label = "Password again"
        self.fields["password2"].help_text = ""


class DeleteAccountForm(forms.Form):
    password = forms.CharField(strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}))

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")
        if self.user.is_superuser and User.objects.filter(is_superuser=True, is_active=True).count() == 1:
            raise forms.ValidationError("You are the only admin. Make someone else an admin first.")
