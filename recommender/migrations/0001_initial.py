import django.core.validators
import django.db.models.deletion
import django.utils.timezone
import recommender.models.consultations
import recommender.models.panels
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0001_initial'),
        ('wardrobe', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='KeptMeasurements',
            fields=[
                ('user', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to=settings.AUTH_USER_MODEL)),
                ('measurements', models.JSONField()),
                ('units', models.CharField(max_length=10)),
            ],
        ),
        migrations.CreateModel(
            name='Pull',
            fields=[
                ('key', models.CharField(max_length=64, primary_key=True, serialize=False)),
                ('spent', models.FloatField()),
                ('expires', models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name='Finder',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.SlugField(help_text="In the finder's address: /find/?finder=…", unique=True)),
                ('name', models.CharField(max_length=60)),
                ('audience', models.CharField(choices=[('women', 'Women'), ('men', 'Men'), ('unisex', 'Unisex'), ('kids', 'Kids')], max_length=10)),
                ('offered', models.BooleanField(default=True, help_text='Shoppers see it only while it has stock, too.')),
                ('position', models.PositiveSmallIntegerField(default=0, verbose_name='order')),
                ('variant', models.CharField(choices=[('default', 'Default (recommended)'), ('paper', 'As in the paper (for comparison)')], default='default', help_text='Each keeps what it has learned.', max_length=10)),
                ('height_peaks', models.JSONField(verbose_name='typical heights')),
                ('bmi_peaks', models.JSONField(verbose_name='typical builds')),
                ('body_weight', models.FloatField(default=0.48)),
                ('keyword_weight', models.FloatField(default=0.31)),
                ('picture_weight', models.FloatField(default=0.21)),
                ('learning', models.BooleanField(default=True, help_text='Clear it to pause. Nothing is lost.', verbose_name='learn from shoppers')),
                ('omega', models.FloatField(default=0.05, help_text="How much of each shopper's lesson is kept, from 0 to 1. More learns faster, less steadily.", validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(1)], verbose_name='learning rate (ω)')),
                ('stretch', models.JSONField(default=dict, editable=False)),
                ('stamp', models.CharField(editable=False, max_length=16)),
                ('garment_type', models.ForeignKey(help_text='Its subtypes are included.', on_delete=django.db.models.deletion.PROTECT, to='wardrobe.garmenttype')),
            ],
            options={
                'ordering': ('position', 'id'),
            },
        ),
        migrations.CreateModel(
            name='Consultation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('visitor', models.CharField(blank=True, db_index=True, max_length=32)),
                ('code', models.CharField(default=recommender.models.consultations.new_code, max_length=16, unique=True)),
                ('variant', models.CharField(max_length=10)),
                ('started', models.DateTimeField(default=django.utils.timezone.now)),
                ('expires', models.DateTimeField(db_index=True, null=True)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('measurements', models.JSONField(default=dict)),
                ('units', models.CharField(max_length=10)),
                ('keywords', models.JSONField(default=list)),
                ('own_word', models.CharField(blank=True, max_length=40)),
                ('own_word_like', models.JSONField(default=list)),
                ('picture', models.CharField(blank=True, max_length=100)),
                ('start_from', models.JSONField(default=dict)),
                ('filters', models.JSONField(default=dict)),
                ('profile', models.JSONField(default=dict)),
                ('desired', models.JSONField(default=dict)),
                ('accepted', models.PositiveIntegerField(null=True)),
                ('contribution', models.JSONField(default=dict)),
                ('tallied', models.JSONField(default=list)),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('finder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='consultations', to='recommender.finder')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Learned',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('variant', models.CharField(choices=[('default', 'Default (recommended)'), ('paper', 'As in the paper (for comparison)')], max_length=10)),
                ('offsets', models.JSONField(default=dict)),
                ('era', models.PositiveIntegerField(default=0)),
                ('finder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='learned', to='recommender.finder')),
            ],
        ),
        migrations.CreateModel(
            name='OwnWord',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('word', models.CharField(max_length=40)),
                ('count', models.PositiveIntegerField(db_index=True, default=0, verbose_name='times typed')),
                ('like', models.JSONField(default=dict)),
                ('finder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='own_words', to='recommender.finder')),
            ],
            options={
                'verbose_name': "shopper's word",
                'verbose_name_plural': "shoppers' words",
            },
        ),
        migrations.CreateModel(
            name='Panel',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('title', models.CharField(help_text='Evaluators see it.', max_length=100)),
                ('task', models.CharField(choices=[('rating', 'Rate things on the criteria'), ('relevance', 'Score keywords for relevance'), ('weights', 'Weigh body, keywords and picture')], max_length=10)),
                ('inputs', models.JSONField(default=list)),
                ('criteria', models.JSONField(default=list)),
                ('token', models.CharField(default=recommender.models.panels.new_token, max_length=32, unique=True)),
                ('expires', models.DateTimeField(default=recommender.models.panels.usual_expiry, verbose_name='link expires')),
                ('revoked', models.BooleanField(default=False)),
                ('applied', models.DateTimeField(blank=True, null=True)),
                ('finder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='recommender.finder')),
            ],
            options={
                'ordering': ('-id',),
            },
        ),
        migrations.CreateModel(
            name='Evaluator',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('token', models.CharField(default=recommender.models.panels.new_token, max_length=32, unique=True)),
                ('excluded', models.BooleanField(default=False)),
                ('panel', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='evaluators', to='recommender.panel')),
            ],
            options={
                'ordering': ('id',),
            },
        ),
        migrations.CreateModel(
            name='Row',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(editable=False, max_length=130)),
                ('position', models.PositiveSmallIntegerField(default=0, verbose_name='order')),
                ('status', models.CharField(choices=[('draft', 'Draft'), ('live', 'Live'), ('retired', 'Retired')], default='draft', max_length=10)),
                ('parts', models.JSONField(blank=True, default=dict)),
                ('kind', models.CharField(choices=[('body', 'Body shape'), ('keyword', 'Keyword'), ('picture', 'Picture'), ('level', 'Product level')], editable=False, max_length=10)),
                ('name', models.CharField(max_length=130)),
                ('explanation', models.CharField(blank=True, help_text='One line, which shoppers read.', max_length=140)),
                ('votes', models.JSONField(blank=True, default=dict)),
                ('values', models.JSONField(blank=True, default=dict)),
                ('photo', models.BinaryField(default=bytes)),
                ('photo_digest', models.CharField(blank=True, editable=False, max_length=64)),
                ('finder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='recommender.finder')),
                ('replaces', models.ForeignKey(blank=True, help_text='It is retired when this one goes live.', null=True, on_delete=django.db.models.deletion.SET_NULL, to='recommender.row')),
            ],
            options={
                'ordering': ('position', 'id'),
            },
        ),
        migrations.CreateModel(
            name='Keyword',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('recommender.row',),
        ),
        migrations.CreateModel(
            name='Picture',
            fields=[
            ],
            options={
                'proxy': True,
                'indexes': [],
                'constraints': [],
            },
            bases=('recommender.row',),
        ),
        migrations.CreateModel(
            name='SavedProduct',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('visitor', models.CharField(blank=True, db_index=True, max_length=32)),
                ('in_size', models.BooleanField(default=False)),
                ('saved', models.DateTimeField(auto_now=True, db_index=True)),
                ('product', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='wardrobe.product')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('variant', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='wardrobe.variant')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='SizeChart',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(help_text='For staff only.', max_length=100)),
                ('audience', models.CharField(blank=True, choices=[('women', 'Women'), ('men', 'Men'), ('unisex', 'Unisex'), ('kids', 'Kids')], help_text='Leave blank for everyone.', max_length=10)),
                ('brand', models.CharField(blank=True, help_text='As it is written on the products.', max_length=100)),
                ('shop_wide', models.BooleanField(default=False, editable=False)),
                ('products', models.ManyToManyField(blank=True, help_text="A product's own chart comes before its brand's. A chart with no brand or products is the shop's.", related_name='+', to='wardrobe.product')),
            ],
        ),
        migrations.CreateModel(
            name='SizeRow',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('names', models.CharField(help_text='Parted by commas, such as: W28, US 6, S', max_length=200)),
                ('waist_from', models.FloatField(blank=True, null=True, verbose_name='waist from (cm)')),
                ('waist_to', models.FloatField(blank=True, null=True, verbose_name='waist to (cm)')),
                ('hip_from', models.FloatField(blank=True, null=True, verbose_name='hip from (cm)')),
                ('hip_to', models.FloatField(blank=True, null=True, verbose_name='hip to (cm)')),
                ('chart', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rows', to='recommender.sizechart')),
            ],
            options={
                'verbose_name': 'size',
                'ordering': ('hip_from', 'waist_from', 'id'),
            },
        ),
        migrations.CreateModel(
            name='Snapshot',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('offsets', models.JSONField()),
                ('occasion', models.CharField(choices=[('daily', 'Daily snapshot'), ('going_back', 'Kept before going back')], default='daily', max_length=10)),
                ('taken', models.DateTimeField(auto_now_add=True)),
                ('learned', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='snapshots', to='recommender.learned')),
            ],
            options={
                'ordering': ('-taken', '-id'),
            },
        ),
        migrations.CreateModel(
            name='Suggestion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('title', models.CharField(max_length=300)),
                ('levels', models.JSONField(default=dict)),
                ('picked', models.BooleanField(default=False)),
                ('ratings', models.JSONField(default=dict)),
                ('target', models.JSONField(default=dict)),
                ('similarities', models.JSONField(default=list)),
                ('consultation', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='suggestions', to='recommender.consultation')),
                ('product', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='wardrobe.product')),
            ],
            options={
                'ordering': ('number',),
            },
        ),
        migrations.CreateModel(
            name='Tally',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('shop', 'Shop'), ('keyword', 'Keyword'), ('complaint', 'Complaint'), ('cut', 'Missing Cut'), ('size', 'Missing Size')], max_length=10)),
                ('day', models.DateField()),
                ('key', models.TextField(blank=True)),
                ('accepted', models.PositiveIntegerField()),
                ('count', models.IntegerField()),
                ('finder', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='recommender.finder')),
            ],
        ),
        migrations.CreateModel(
            name='Dashboard',
            fields=[
            ],
            options={
                'verbose_name': 'dashboard',
                'verbose_name_plural': 'dashboard',
                'proxy': True,
                'default_permissions': (),
                'indexes': [],
                'constraints': [],
            },
            bases=('recommender.tally',),
        ),
        migrations.CreateModel(
            name='Vote',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('step', models.CharField(max_length=150)),
                ('question', models.CharField(max_length=130)),
                ('score', models.PositiveSmallIntegerField()),
                ('evaluator', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='votes', to='recommender.evaluator')),
            ],
        ),
        migrations.CreateModel(
            name='Criterion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(editable=False, max_length=130)),
                ('position', models.PositiveSmallIntegerField(default=0, verbose_name='order')),
                ('status', models.CharField(choices=[('draft', 'Draft'), ('live', 'Live'), ('retired', 'Retired')], default='draft', max_length=10)),
                ('parts', models.JSONField(blank=True, default=dict)),
                ('left', models.CharField(help_text='Such as “informal”.', max_length=30, verbose_name='one end')),
                ('right', models.CharField(help_text='Such as “formal”.', max_length=30, verbose_name='other end')),
                ('replaces', models.ForeignKey(blank=True, help_text='It is retired when this one goes live.', null=True, on_delete=django.db.models.deletion.SET_NULL, to='recommender.criterion')),
                ('finder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='recommender.finder')),
            ],
            options={
                'verbose_name_plural': 'criteria',
                'ordering': ('position', 'id'),
                'constraints': [models.UniqueConstraint(fields=('finder', 'key'), name='one_criterion_a_key')],
            },
        ),
        migrations.CreateModel(
            name='Axis',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('position', models.PositiveSmallIntegerField(default=0, verbose_name='order')),
                ('far_left', models.CharField(help_text='Such as “Too tight”.', max_length=40, verbose_name='first answer')),
                ('left', models.CharField(help_text='Such as “A little tight”.', max_length=40, verbose_name='second answer')),
                ('middle', models.CharField(default='Just right', max_length=40, verbose_name='third answer')),
                ('right', models.CharField(help_text='Such as “A little loose”.', max_length=40, verbose_name='fourth answer')),
                ('far_right', models.CharField(help_text='Such as “Too loose”.', max_length=40, verbose_name='fifth answer')),
                ('sign', models.SmallIntegerField(choices=[(1, 'the last level'), (-1, 'the first level')], default=1, verbose_name='the first answer moves towards')),
                ('towards_first', models.CharField(help_text='Such as “looser”.', max_length=40, verbose_name='nearer the first level is')),
                ('towards_last', models.CharField(help_text='Such as “slimmer”.', max_length=40, verbose_name='nearer the last level is')),
                ('attribute', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to='wardrobe.attribute')),
                ('finder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='axes', to='recommender.finder')),
            ],
            options={
                'verbose_name_plural': 'axes',
                'ordering': ('position', 'id'),
                'constraints': [models.UniqueConstraint(fields=('finder', 'attribute'), name='one_axis_an_attribute')],
            },
        ),
        migrations.AddConstraint(
            model_name='learned',
            constraint=models.UniqueConstraint(fields=('finder', 'variant'), name='one_matrix_a_variant'),
        ),
        migrations.AddConstraint(
            model_name='ownword',
            constraint=models.UniqueConstraint(fields=('finder', 'word'), name='one_row_a_word'),
        ),
        migrations.AddConstraint(
            model_name='row',
            constraint=models.UniqueConstraint(fields=('finder', 'kind', 'key'), name='one_row_a_key'),
        ),
        migrations.AddConstraint(
            model_name='suggestion',
            constraint=models.UniqueConstraint(fields=('consultation', 'number'), name='one_suggestion_a_number'),
        ),
        migrations.AddIndex(
            model_name='tally',
            index=models.Index(fields=['finder', 'kind', 'key', 'accepted', 'day', 'count'], name='tallies_by_key'),
        ),
        migrations.AddConstraint(
            model_name='tally',
            constraint=models.UniqueConstraint(fields=('finder', 'kind', 'day', 'key', 'accepted'), name='one_tally'),
        ),
        migrations.AddConstraint(
            model_name='vote',
            constraint=models.UniqueConstraint(fields=('evaluator', 'step', 'question'), name='one_vote_a_question'),
        ),
    ]
