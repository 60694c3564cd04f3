import django.core.validators
import django.db.models.deletion
import django.utils.timezone
import wardrobe.models.outfits
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('jobs', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='DemoLoad',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('loaded', models.DateTimeField(auto_now_add=True)),
                ('removed', models.BooleanField(default=False)),
            ],
            options={
                'default_permissions': (),
            },
        ),
        migrations.CreateModel(
            name='Look',
            fields=[
                ('token', models.CharField(default=wardrobe.models.outfits.random_code, max_length=16, primary_key=True, serialize=False)),
                ('garments', models.JSONField(null=True)),
                ('failed', models.BooleanField(default=False)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'default_permissions': (),
            },
        ),
        migrations.CreateModel(
            name='Outfit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=wardrobe.models.outfits.random_code, max_length=100, unique=True, verbose_name='id')),
                ('title', models.CharField(blank=True, max_length=200)),
                ('audience', models.CharField(blank=True, choices=[('women', 'Women'), ('men', 'Men'), ('unisex', 'Unisex'), ('kids', 'Kids')], max_length=10)),
                ('contexts', models.JSONField(blank=True, default=list)),
                ('visibility', models.CharField(choices=[('private', 'Private'), ('shared', 'Shared, awaiting approval'), ('published', 'Published')], default='private', max_length=10)),
                ('declined', models.BooleanField(default=False)),
                ('annotation', models.CharField(choices=[('empty', 'No garments'), ('colourless', 'Missing a colour'), ('partial', 'Missing a pattern'), ('complete', 'Complete')], default='empty', max_length=10)),
                ('revision', models.PositiveIntegerField(default=1)),
                ('photo', models.CharField(blank=True, db_index=True, max_length=64)),
                ('photo_width', models.PositiveIntegerField(default=0)),
                ('photo_height', models.PositiveIntegerField(default=0)),
                ('photo_digest', models.CharField(blank=True, max_length=64)),
                ('demo', models.BooleanField(default=False)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('owner', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='outfits', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Product',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(max_length=255, unique=True, verbose_name='id')),
                ('title', models.CharField(max_length=300)),
                ('brand', models.CharField(blank=True, max_length=100)),
                ('audience', models.CharField(blank=True, choices=[('women', 'Women'), ('men', 'Men'), ('unisex', 'Unisex'), ('kids', 'Kids')], max_length=10)),
                ('description', models.TextField(blank=True)),
                ('currency', models.CharField(blank=True, max_length=3)),
                ('url', models.URLField(blank=True, max_length=2000, verbose_name='link')),
                ('image', models.URLField(blank=True, max_length=2000)),
                ('model', models.CharField(blank=True, help_text='Listings of one model, such as its washes, have the same text here.', max_length=300)),
                ('profile', models.JSONField(blank=True, default=dict)),
                ('published', models.BooleanField(default=True)),
                ('suggestible', models.BooleanField(default=True, help_text='Untick to have it never suggested, though still on sale.', verbose_name='in suggestions')),
                ('demo', models.BooleanField(default=False)),
                ('corrected', models.JSONField(default=list, editable=False)),
            ],
        ),
        migrations.CreateModel(
            name='Recognition',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('enabled', models.BooleanField(default=True)),
                ('run_done', models.PositiveIntegerField(default=0)),
                ('run_total', models.PositiveIntegerField(default=0)),
            ],
            options={
                'verbose_name': 'photo recognition',
                'verbose_name_plural': 'photo recognition',
                'default_permissions': (),
            },
        ),
        migrations.CreateModel(
            name='Revision',
            fields=[
                ('subject', models.CharField(choices=[('outfits', 'Outfits'), ('products', 'Products'), ('ontology', 'Ontology'), ('styles', 'Styles')], max_length=20, primary_key=True, serialize=False)),
                ('number', models.BigIntegerField(default=0)),
                ('stamp', models.CharField(max_length=16)),
            ],
        ),
        migrations.CreateModel(
            name='Style',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('given_name', models.CharField(blank=True, help_text='Stays when outfits are clustered again. Leave it empty for the made name.', max_length=60, verbose_name='name')),
                ('made_name', models.CharField(editable=False, max_length=200)),
                ('centre', models.JSONField(editable=False)),
                ('palette', models.JSONField(default=list, editable=False)),
                ('found_in', models.CharField(editable=False, max_length=40)),
            ],
            options={
                'ordering': ('id',),
            },
        ),
        migrations.CreateModel(
            name='Change',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('subject', models.CharField(choices=[('outfits', 'Outfits'), ('products', 'Products'), ('ontology', 'Ontology'), ('styles', 'Styles')], max_length=20)),
                ('number', models.BigIntegerField()),
                ('stamp', models.CharField(max_length=16)),
                ('row_ids', models.JSONField(default=list)),
                ('created', models.DateTimeField(auto_now_add=True)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('subject', 'number'), name='one_change_a_revision')],
            },
        ),
        migrations.CreateModel(
            name='Colour',
            fields=[
                ('name', models.CharField(max_length=60)),
                ('synonyms', models.TextField(blank=True)),
                ('position', models.PositiveIntegerField(default=0, help_text='Lower numbers come first. A new term left at 0 goes last.')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. What already uses it keeps it.')),
                ('key', models.SlugField(editable=False, max_length=60, primary_key=True, serialize=False)),
                ('hex', models.CharField(max_length=7, validators=[django.core.validators.RegexValidator('^#[0-9a-fA-F]{6}\\Z', 'Give a colour as #rrggbb.')], verbose_name='shade')),
                ('family', models.SlugField(help_text='The everyday colour that shoppers find it under.', max_length=30)),
                ('finish', models.BooleanField(default=False, help_text='A shade measured in a photo is never called by this name.', verbose_name='a wash or a metal')),
                ('merged_into', models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='aliases', to='wardrobe.colour')),
            ],
            options={
                'ordering': ('position', 'pk'),
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Context',
            fields=[
                ('name', models.CharField(max_length=60)),
                ('synonyms', models.TextField(blank=True)),
                ('position', models.PositiveIntegerField(default=0, help_text='Lower numbers come first. A new term left at 0 goes last.')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. What already uses it keeps it.')),
                ('key', models.SlugField(editable=False, max_length=60, primary_key=True, serialize=False)),
                ('merged_into', models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='aliases', to='wardrobe.context')),
            ],
            options={
                'ordering': ('position', 'pk'),
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='GarmentType',
            fields=[
                ('name', models.CharField(max_length=60)),
                ('synonyms', models.TextField(blank=True)),
                ('position', models.PositiveIntegerField(default=0, help_text='Lower numbers come first. A new term left at 0 goes last.')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. What already uses it keeps it.')),
                ('key', models.SlugField(editable=False, max_length=60, primary_key=True, serialize=False)),
                ('silhouette', models.CharField(blank=True, max_length=30)),
                ('weight', models.FloatField(default=1.0, help_text='How much of a look this category makes, in similar outfits.', validators=[django.core.validators.MinValueValidator(0.05), django.core.validators.MaxValueValidator(10)])),
                ('merged_into', models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='aliases', to='wardrobe.garmenttype')),
                ('parent', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='children', to='wardrobe.garmenttype', verbose_name='kind of')),
            ],
            options={
                'ordering': ('position', 'pk'),
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Attribute',
            fields=[
                ('name', models.CharField(max_length=60)),
                ('synonyms', models.TextField(blank=True)),
                ('position', models.PositiveIntegerField(default=0, help_text='Lower numbers come first. A new term left at 0 goes last.')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. What already uses it keeps it.')),
                ('key', models.SlugField(editable=False, max_length=60, primary_key=True, serialize=False)),
                ('kind', models.CharField(choices=[('categorical', 'One of several options'), ('ordered', 'One of several options, in order'), ('numeric', 'A number from 0 to 1'), ('colour_set', 'Colours')], default='categorical', max_length=20)),
                ('visual', models.BooleanField(default=False, help_text='About looks alone, such as pattern, and not about the cut.')),
                ('vague', models.BooleanField(default=False, help_text="In shops' text, “high” then counts only beside this attribute's name, as in “high waist”.", verbose_name='options are everyday words')),
                ('types', models.ManyToManyField(blank=True, help_text='Subtypes inherit it. With none, every type has it.', related_name='attributes', to='wardrobe.garmenttype')),
            ],
            options={
                'ordering': ('position', 'pk'),
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Import',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=255, verbose_name='file')),
                ('upload', models.CharField(blank=True, max_length=100)),
                ('step', models.CharField(choices=[('columns', 'Waiting for its columns to be matched'), ('checking', 'Being checked'), ('preview', 'Waiting for you to confirm'), ('importing', 'Being imported'), ('done', 'Imported')], default='checking', max_length=10)),
                ('options', models.JSONField(default=dict)),
                ('summary', models.JSONField(default=dict)),
                ('report', models.CharField(blank=True, max_length=100)),
                ('created', models.DateTimeField(default=django.utils.timezone.now, verbose_name='started')),
                ('job', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='jobs.job')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ('-id',),
                'default_permissions': ('add', 'view'),
            },
        ),
        migrations.CreateModel(
            name='RecognisedPhoto',
            fields=[
                ('outfit', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='recognised', serialize=False, to='wardrobe.outfit')),
                ('digest', models.CharField(max_length=64)),
            ],
            options={
                'default_permissions': (),
            },
        ),
        migrations.CreateModel(
            name='Edit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('revision', models.PositiveIntegerField()),
                ('summary', models.CharField(max_length=300)),
                ('before', models.JSONField(null=True)),
                ('final', models.BooleanField(default=False)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('outfit', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='edits', to='wardrobe.outfit')),
            ],
            options={
                'ordering': ('-id',),
            },
        ),
        migrations.CreateModel(
            name='Phrase',
            fields=[
                ('name', models.CharField(max_length=60)),
                ('synonyms', models.TextField(blank=True)),
                ('position', models.PositiveIntegerField(default=0, help_text='Lower numbers come first. A new term left at 0 goes last.')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. What already uses it keeps it.')),
                ('key', models.SlugField(editable=False, max_length=60, primary_key=True, serialize=False)),
                ('implies', models.JSONField(default=dict)),
                ('type', models.ForeignKey(blank=True, help_text='It counts for this type and its subtypes. With none, for every type.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='phrases', to='wardrobe.garmenttype', verbose_name='said of')),
            ],
            options={
                'ordering': ('position', 'pk'),
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Garment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('values', models.JSONField(blank=True, default=dict)),
                ('sources', models.JSONField(blank=True, default=dict)),
                ('box', models.JSONField(blank=True, null=True)),
                ('suggested', models.BooleanField(default=False)),
                ('type', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, to='wardrobe.garmenttype')),
                ('outfit', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='garments', to='wardrobe.outfit')),
                ('product', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='garment', to='wardrobe.product')),
            ],
            options={
                'ordering': ('id',),
            },
        ),
        migrations.CreateModel(
            name='Reaction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('liked', models.BooleanField()),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('outfit', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reactions', to='wardrobe.outfit')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reactions', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Report',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('reason', models.CharField(choices=[('offensive', 'It is offensive or indecent'), ('personal', 'It shows me, or is my photo'), ('spam', 'It is spam, or not an outfit'), ('other', 'Something else')], max_length=10)),
                ('note', models.TextField(blank=True, max_length=500)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('outfit', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reports', to='wardrobe.outfit')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Shop',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(default='Inseam', max_length=60)),
                ('logo', models.BinaryField(default=bytes)),
                ('accent', models.CharField(default='#2f4a7a', max_length=7, validators=[django.core.validators.RegexValidator('^#[0-9a-fA-F]{6}\\Z', 'Give a colour as #rrggbb.')], verbose_name='accent colour')),
                ('url', models.URLField(blank=True, verbose_name='storefront address')),
                ('currency', models.CharField(default='EUR', max_length=3, validators=[django.core.validators.RegexValidator('^[A-Z]{3}\\Z', 'Give a three-letter code, such as EUR.')])),
                ('audience', models.CharField(blank=True, choices=[('women', 'Women'), ('men', 'Men'), ('unisex', 'Unisex'), ('kids', 'Kids')], help_text='For imports that name none.', max_length=10, verbose_name='default audience')),
                ('finder_only', models.BooleanField(default=False, help_text='Hides the wardrobe and sign-up from shoppers.')),
            ],
            options={
                'verbose_name': 'shop settings',
                'verbose_name_plural': 'shop settings',
                'constraints': [models.CheckConstraint(condition=models.Q(('id', 1)), name='one_shop')],
            },
        ),
        migrations.CreateModel(
            name='Variant',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('size', models.CharField(blank=True, max_length=100)),
                ('colour', models.CharField(blank=True, max_length=100)),
                ('shade', models.CharField(blank=True, max_length=60)),
                ('price', models.DecimalField(blank=True, decimal_places=3, max_digits=14, null=True)),
                ('full_price', models.DecimalField(blank=True, decimal_places=3, max_digits=14, null=True, verbose_name='price before sale')),
                ('in_stock', models.BooleanField(default=True)),
                ('url', models.URLField(blank=True, max_length=2000, verbose_name='link')),
                ('image', models.URLField(blank=True, max_length=2000)),
                ('corrected', models.JSONField(default=list, editable=False)),
                ('listed_as', models.JSONField(editable=False, null=True)),
                ('product', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='variants', to='wardrobe.product')),
            ],
            options={
                'ordering': ('id',),
            },
        ),
        migrations.CreateModel(
            name='Option',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('synonyms', models.TextField(blank=True)),
                ('position', models.PositiveIntegerField(default=0, help_text='Lower numbers come first. A new term left at 0 goes last.')),
                ('retired', models.BooleanField(default=False, help_text='No longer offered. What already uses it keeps it.')),
                ('key', models.SlugField(editable=False, max_length=60)),
                ('attribute', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='options', to='wardrobe.attribute')),
                ('merged_into', models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='aliases', to='wardrobe.option')),
            ],
            options={
                'ordering': ('position', 'pk'),
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('attribute', 'key'), name='one_option_a_key')],
            },
        ),
        migrations.AddIndex(
            model_name='outfit',
            index=models.Index(condition=models.Q(('owner', None), models.Q(('visibility', 'private'), _negated=True), _connector='OR'), fields=['annotation', 'id'], name='outfits_by_annotation'),
        ),
        migrations.AddIndex(
            model_name='outfit',
            index=models.Index(fields=['visibility', 'id'], name='outfits_by_visibility'),
        ),
        migrations.AddConstraint(
            model_name='outfit',
            constraint=models.UniqueConstraint(condition=models.Q(('photo_digest__gt', '')), fields=('photo_digest', 'owner'), name='one_outfit_a_photo'),
        ),
        migrations.AddConstraint(
            model_name='garment',
            constraint=models.CheckConstraint(condition=models.Q(('outfit', None), ('product', None), _connector='XOR'), name='garment_in_an_outfit_or_a_product'),
        ),
        migrations.AddConstraint(
            model_name='reaction',
            constraint=models.UniqueConstraint(fields=('user', 'outfit'), name='one_reaction_to_an_outfit'),
        ),
    ]
